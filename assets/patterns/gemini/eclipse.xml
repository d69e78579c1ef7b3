<?xml version="1.0"?>
<!-- A corona that gathers round the moon and streams away, except in the moon's shadow, which swings to and fro. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="swing"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="swing">
    <actionRef label="corona"><param>$1</param><param>0</param></actionRef>
    <actionRef label="flare"><param>$1</param></actionRef>
    <actionRef label="corona"><param>$1</param><param>14</param></actionRef>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <actionRef label="corona"><param>$1</param><param>26</param></actionRef>
    <actionRef label="flare"><param>$1</param></actionRef>
    <actionRef label="corona"><param>$1</param><param>14</param></actionRef>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <actionRef label="corona"><param>$1</param><param>0</param></actionRef>
    <actionRef label="flare"><param>$1</param></actionRef>
    <actionRef label="corona"><param>$1</param><param>-14</param></actionRef>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <actionRef label="corona"><param>$1</param><param>-26</param></actionRef>
    <actionRef label="flare"><param>$1</param></actionRef>
    <actionRef label="corona"><param>$1</param><param>-14</param></actionRef>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <repeat>
      <times>99</times>
      <action>
        <wait>170 - 30*$1</wait>
        <repeat>
          <times>2*$1</times>
          <action>
            <fire><direction type="absolute">70</direction><speed>2.1</speed><bulletRef label="kite:prominence"><param>120</param></bulletRef></fire>
            <fire><direction type="absolute">290</direction><speed>2.1</speed><bulletRef label="kite:prominence"><param>-120</param></bulletRef></fire>
            <wait>5</wait>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- One ring, whose shadow lies $2 degrees from straight down. -->
  <action label="corona">
    <actionRef label="ring"><param>10 + 19*$1</param><param>$2 + $rand*6 - 3</param><param>27 - 3*$1</param></actionRef>
    <wait>100/(1 + 0.55*$1)</wait>
  </action>
  <action label="flare">
    <fire><direction type="aim">0</direction><speed>2.1</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2*$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 comets, with a gap $3 degrees to each side of $2. -->
  <action label="ring">
    <fire><direction type="absolute">180 + $2 + $3</direction><speed>2.4</speed><bulletRef label="comet:ray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">(360 - 2*$3)/($1 - 1)</direction><speed>2.4</speed><bulletRef label="comet:ray"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:ray">
    <action>
      <changeSpeed><speed>0.3</speed><term>44</term></changeSpeed>
      <wait>90</wait>
      <changeSpeed><speed>2.4</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
  <!-- It arches over by $1 degrees. -->
  <bullet label="kite:prominence">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>110</term></changeDirection>
    </action>
  </bullet>
</bulletml>
