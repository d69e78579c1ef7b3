<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + $rank*3.4</times>
      <action>
        <fire><direction type="absolute">148</direction><speed>2.1</speed><bulletRef label="blade"><param>52</param></bulletRef></fire>
        <fire><direction type="absolute">212</direction><speed>2.1</speed><bulletRef label="blade"><param>-52</param></bulletRef></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
  <bullet label="blade">
    <action>
      <wait>4</wait>
      <changeDirection><direction type="relative">$1</direction><term>36</term></changeDirection>
    </action>
  </bullet>
</bulletml>
