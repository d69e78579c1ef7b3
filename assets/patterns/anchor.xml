<?xml version="1.0"?>
<!-- It drops anchor on you: a weight on a chain, which bites and throws out its flukes. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="drop"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="drop">
    <fire><direction type="aim">0</direction><speed>2.2</speed><bulletRef label="heavy:weight"><param>4 + 3*$1</param></bulletRef></fire>
    <repeat>
      <times>2 + $1</times>
      <action>
        <wait>6</wait>
        <fire><direction type="sequence">0</direction><speed>2.2</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- It bursts into an arc of $1. -->
  <bullet label="heavy:weight">
    <action>
      <changeSpeed><speed>0.9</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <fire><direction type="relative">-150/$1*($1 - 1)/2</direction><speed>1.9</speed><bullet label="orb:"/></fire>
      <repeat>
        <times>$1 - 1</times>
        <action>
          <fire><direction type="sequence">150/$1</direction><speed>1.9</speed><bullet label="orb:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
