<?xml version="1.0"?>
<!-- Two hooks that open and then close on you, with a needle between them. Each level lengthens the hooks. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">-42</direction><speed>2.1</speed><bulletRef label="hook"><param>54</param></bulletRef></fire>
        <fire><direction type="aim">42</direction><speed>2.1</speed><bulletRef label="hook"><param>-54</param></bulletRef></fire>
        <wait>7</wait>
      </action>
    </repeat>
    <wait>20</wait>
    <fire><direction type="aim">0</direction><speed>2.7</speed><bullet label="needle:"/></fire>
  </action>
  <bullet label="hook">
    <action>
      <wait>14</wait>
      <changeDirection><direction type="relative">$1</direction><term>44</term></changeDirection>
    </action>
  </bullet>
</bulletml>
