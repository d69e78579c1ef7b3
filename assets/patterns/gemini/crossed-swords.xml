<?xml version="1.0"?>
<!-- Each sword's blades close on you like shears, and then it thrusts. On hard and insane, sparks fly between bouts. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bout"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="bout">
    <actionRef label="cut"><param>$1</param><param>50 + $rand*8</param></actionRef>
    <actionRef label="cut"><param>$1</param><param>31 + $rand*6</param></actionRef>
    <actionRef label="cut"><param>$1</param><param>14 + $rand*4</param></actionRef>
    <wait>30</wait>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <wait>150/(1 + 1.6*$1)</wait>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <wait>60</wait>
    <fire><direction type="absolute">$rand*360</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>12*$1 - 1</times>
      <action>
        <fire><direction type="sequence">30/$1</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- A blade $2 degrees to each side of you. -->
  <action label="cut">
    <actionRef label="blade"><param>1 + 3.5*$1</param><param>$2</param></actionRef>
    <actionRef label="blade"><param>1 + 3.5*$1</param><param>-$2</param></actionRef>
    <wait>36 - 7*$1</wait>
  </action>
  <!-- A hilt, and a line of $1 that lengthens as it flies. -->
  <action label="blade">
    <fire><direction type="aim">$2</direction><speed>1.5</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">1/$1</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
