<?xml version="1.0"?>
<!-- Shells sail across the field in two opposing lines, firing broadsides that cross into a lattice.
     Each bursts at you when its run ends.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-lines">
    <actionRef label="lines"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="lines">
    <fire><direction type="absolute">90</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:port"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 1.3*$1)</wait>
    <fire><direction type="absolute">270</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:starboard"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 1.3*$1) - 10</wait>
  </action>
  <bullet label="heavy:port">
    <action>
      <wait>84 + $rand*8</wait>
      <changeDirection><direction type="absolute">262</direction><term>1</term></changeDirection>
      <wait>1 + $rand*26</wait>
      <repeat>
        <times>4</times>
        <action>
          <repeat>
            <times>4 + 2*$1</times>
            <action>
              <fire><direction type="absolute">173</direction><speed>2.3</speed><bullet label="orb:"/></fire>
              <wait>24/(4 + 2*$1) + 1</wait>
            </action>
          </repeat>
          <wait>17</wait>
        </action>
      </repeat>
      <actionRef label="burst"><param>1 + 3.5*$1 - 0.5*$1*$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="heavy:starboard">
    <action>
      <wait>84 + $rand*8</wait>
      <changeDirection><direction type="absolute">98</direction><term>1</term></changeDirection>
      <wait>1 + $rand*26</wait>
      <repeat>
        <times>4</times>
        <action>
          <repeat>
            <times>4 + 2*$1</times>
            <action>
              <fire><direction type="absolute">187</direction><speed>2.3</speed><bullet label="pellet:"/></fire>
              <wait>24/(4 + 2*$1) + 1</wait>
            </action>
          </repeat>
          <wait>17</wait>
        </action>
      </repeat>
      <actionRef label="burst"><param>1 + 3.5*$1 - 0.5*$1*$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 needles. -->
  <action label="burst">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="aim">($rand - 0.5)*7*($1 - 1)</direction><speed>2.7 + $rand*0.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
