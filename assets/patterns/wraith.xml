<?xml version="1.0"?>
<!-- A stab that starts slowly and speeds up. It is a trident on hard and insane. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="stab"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="stab">
    <fire><direction type="aim">0</direction><speed>1.7</speed><bulletRef label="blade"><param>1</param></bulletRef></fire>
    <fire><direction type="aim">-19</direction><speed>1.4</speed><bulletRef label="blade"><param>($1 - $1%2)/2</param></bulletRef></fire>
    <fire><direction type="aim">19</direction><speed>1.4</speed><bulletRef label="blade"><param>($1 - $1%2)/2</param></bulletRef></fire>
  </action>
  <!-- It keeps its speed for as long as you are given to react, and is gone at once if $1 is 0. -->
  <bullet label="blade">
    <action>
      <wait>44*$1</wait>
      <changeSpeed><speed>3</speed><term>40</term></changeSpeed>
      <wait>9999*$1</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
