<?xml version="1.0"?>
<!-- Bars shut you in the dock. A bench of burrs then passes sentence, one lance each, and the gavel falls.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-bench">
    <actionRef label="bench"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-dock">
    <actionRef label="dock"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-gavel">
    <actionRef label="gavel"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="bench">
    <fire><direction type="absolute">100</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="burr:judge"/></fire>
    <repeat>
      <times>2 + 2*$1</times>
      <action>
        <wait>70/(2 + 2*$1)</wait>
        <fire><direction type="sequence">160/(2 + 2*$1)</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="burr:judge"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="burr:judge">
    <action>
      <wait>50</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>56</wait>
      <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="lance:"/></fire>
      <wait>50</wait>
      <fire><direction type="aim">($rand - 0.5)*16</direction><speed>3</speed><bullet label="needle:"/></fire>
      <vanish/>
    </action>
  </bullet>
  <action label="dock">
    <wait>30</wait>
    <actionRef label="bars"><param>4 + 2*$1</param><param>31 - 8*$1 + $1*$1</param><param>5 + 4*$1</param></actionRef>
    <wait>190/(1 + 1.5*$1)</wait>
  </action>
  <!-- $1 bars, $2 degrees apart and $3 pellets long, with you between the middle two. -->
  <action label="bars">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>2.3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$3</times>
      <action>
        <repeat>
          <times>$1 - 1</times>
          <action>
            <fire><direction type="sequence">$2</direction><speed>2.3</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
        <wait>72/$3</wait>
        <fire><direction type="sequence">-$2*($1 - 1)</direction><speed>2.3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <action label="gavel">
    <wait>120</wait>
    <fire><direction type="aim">0</direction><speed>2/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:gavel"><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="heavy:gavel">
    <action>
      <changeSpeed><speed>0</speed><term>100</term></changeSpeed>
      <wait>60</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>1.9</speed><bullet label="orb:"/></fire>
      <repeat>
        <times>(7 + 13*$1) - 1</times>
        <action>
          <fire><direction type="sequence">360/(7 + 13*$1)</direction><speed>1.9</speed><bullet label="orb:"/></fire>
        </action>
      </repeat>
      <wait>14</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>1.4</speed><bullet label="orb:"/></fire>
      <repeat>
        <times>(3 + 7*$1*$1) - 1</times>
        <action>
          <fire><direction type="sequence">360/(3 + 7*$1*$1)</direction><speed>1.4</speed><bullet label="orb:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
