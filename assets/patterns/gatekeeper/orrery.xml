<?xml version="1.0"?>
<!-- Three rings circle the station, each against the last, and fly off along their tangents.
     Planets ride between them, shedding moons, and burst at you.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-rings">
    <actionRef label="rings"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-planets">
    <actionRef label="planets"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="rings">
    <actionRef label="ring"><param>$1</param><param>4 + 3*$1</param><param>176</param><param>1</param></actionRef>
    <wait>20</wait>
    <actionRef label="ring"><param>$1</param><param>3 + 3*$1</param><param>142</param><param>-1</param></actionRef>
    <wait>20</wait>
    <actionRef label="ring"><param>$1</param><param>2 + 3*$1</param><param>108</param><param>1</param></actionRef>
    <wait>180/(1 + 0.42*$1)</wait>
  </action>
  <!-- Arcs of $2 kites that circle at radius $3, clockwise if $4 is 1. -->
  <action label="ring">
    <fire><direction type="absolute">$rand*360</direction><speed>1</speed><bulletRef label="pellet:spent"/></fire>
    <repeat>
      <times>2 + $1</times>
      <action>
        <fire><direction type="sequence">360/(2 + $1) - 800*($2 - 1)/$3</direction><speed>$3/64/(0.78 + 0.22*$1)</speed><bulletRef label="kite:circling"><param>$1</param><param>$3</param><param>$4</param></bulletRef></fire>
        <repeat>
          <times>$2 - 1</times>
          <action>
            <fire><direction type="sequence">800/$3</direction><speed>$3/64/(0.78 + 0.22*$1)</speed><bulletRef label="kite:circling"><param>$1</param><param>$3</param><param>$4</param></bulletRef></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- Starts a sequence at a random angle. -->
  <bullet label="pellet:spent">
    <action>
      <vanish/>
    </action>
  </bullet>
  <!-- Flies out for 64 ticks, then sets off round a circle of radius $2 for $4 ticks. -->
  <action label="circle">
    <wait>63</wait>
    <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.7</speed><term>1</term></changeSpeed>
    <wait>2</wait>
    <changeDirection><direction type="sequence">$3*97.4*(0.78 + 0.22*$1)/$2</direction><term>$4</term></changeDirection>
  </action>
  <bullet label="kite:circling">
    <action>
      <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param><param>230 - $2</param></actionRef>
      <wait>230 - $2</wait>
      <changeSpeed><speed>2.5</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <action label="planets">
    <wait>10</wait>
    <fire><direction type="absolute">$rand*360</direction><speed>160/64/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:planet"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>(2 + $1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(2 + $1)</direction><speed>160/64/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:planet"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="heavy:planet">
    <action>
      <actionRef label="circle"><param>$1</param><param>160</param><param>-1</param><param>130</param></actionRef>
      <repeat>
        <times>1 + 2*$1</times>
        <action>
          <wait>120/(1 + 2*$1)</wait>
          <fire><direction type="relative">90</direction><speed>1.8</speed><bullet label="orb:"/></fire>
        </action>
      </repeat>
      <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="lance:"/></fire>
      <repeat>
        <times>1 + 2.5*$1 - 0.5*$1*$1</times>
        <action>
          <wait>12</wait>
          <fire><direction type="aim">($rand - 0.5)*20</direction><speed>3</speed><bullet label="needle:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
