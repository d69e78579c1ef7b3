<?xml version="1.0"?>
<!-- Prisms to both sides, which come back off the walls. Hard and insane add a steeper pair. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <repeat>
      <times>1 + ($1 + 1)/2</times>
      <action>
        <fire><direction type="absolute">136</direction><speed>2.2</speed><bullet/></fire>
        <fire><direction type="absolute">224</direction><speed>2.2</speed><bullet/></fire>
        <wait>7</wait>
      </action>
    </repeat>
    <fire><direction type="absolute">156</direction><speed>2.2</speed><bulletRef label="prism:steep"><param>($1 - $1%2)/2</param></bulletRef></fire>
    <fire><direction type="absolute">204</direction><speed>2.2</speed><bulletRef label="prism:steep"><param>($1 - $1%2)/2</param></bulletRef></fire>
  </action>
  <!-- It vanishes at once unless $1 is 1. -->
  <bullet label="prism:steep">
    <action>
      <wait>$1*999</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
