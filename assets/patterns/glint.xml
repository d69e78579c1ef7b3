<?xml version="1.0"?>
<!-- Prisms to both sides, which come back off the walls. Hard and insane add steeper ones. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <repeat>
      <times>1 + $1*$1/4.4</times>
      <action>
        <fire><direction type="absolute">136</direction><speed>2.2</speed><bullet/></fire>
        <fire><direction type="absolute">224</direction><speed>2.2</speed><bullet/></fire>
        <wait>7</wait>
      </action>
    </repeat>
    <wait>2</wait>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="absolute">158</direction><speed>2.2</speed><bullet/></fire>
        <fire><direction type="absolute">202</direction><speed>2.2</speed><bullet/></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
</bulletml>
