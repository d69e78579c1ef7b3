<?xml version="1.0"?>
<!-- Crowns that gather round the core and then wheel outward, each against the last. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it. -->
  <action label="volley">
    <actionRef label="crown"><param>8 + 5*$1 + 3*$1*$1</param><param>38</param></actionRef>
    <wait>130/(1 + 0.7*$1)</wait>
    <actionRef label="crown"><param>8 + 5*$1 + 3*$1*$1</param><param>-38</param></actionRef>
    <wait>20</wait>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
    <wait>130/(1 + 0.7*$1) - 40</wait>
  </action>
  <!-- $1 thorns that wheel by $2 degrees. -->
  <action label="crown">
    <fire><direction type="absolute">$rand*360</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="thorn">
    <action>
      <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="relative">$1</direction><term>50</term></changeDirection>
      <changeSpeed><speed>1.9</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
