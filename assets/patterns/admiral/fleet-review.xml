<?xml version="1.0"?>
<!-- Squadrons form up along the Admiral's wings and march past in ranks, each rank covering the gaps of the last.
     From hard they wheel as they pass. It is thin, to leave room for the copies' own fire.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-ranks">
    <actionRef label="ranks"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-salute">
    <actionRef label="salute"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="ranks">
    <actionRef label="pair"><param>$1</param><param>66</param><param>1</param></actionRef>
    <actionRef label="pair"><param>$1</param><param>198</param><param>1</param></actionRef>
    <wait>250/(1 + 1.1*$1)</wait>
    <fire><direction type="absolute">180</direction><speed>0.1</speed><bulletRef label="heavy:leader"><param>$1</param><param>0</param></bulletRef></fire>
    <actionRef label="pair"><param>$1</param><param>132</param><param>-1</param></actionRef>
    <wait>250/(1 + 1.1*$1) - 20</wait>
  </action>
  <!-- Two squadrons, $2 to each side, which wheel inward if $3 is 1. -->
  <action label="pair">
    <fire><direction type="absolute">90</direction><speed>$2/80/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:leader"><param>$1</param><param>$3</param></bulletRef></fire>
    <fire><direction type="absolute">270</direction><speed>$2/80/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:leader"><param>$1</param><param>-$3</param></bulletRef></fire>
  </action>
  <bullet label="heavy:leader">
    <action>
      <wait>79</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <fire><direction type="absolute">180</direction><speed>0.2</speed><bulletRef label="kite:file"><param>$2*$1*($1 - 1)*2</param></bulletRef></fire>
      <actionRef label="echelon"><param>$1</param><param>48</param><param>$2*$1*($1 - 1)*2</param></actionRef>
      <actionRef label="echelon"><param>$1</param><param>-48</param><param>$2*$1*($1 - 1)*2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- One side of a chevron, trailing at $2 degrees. -->
  <action label="echelon">
    <fire><direction type="absolute">$2</direction><speed>0</speed><bulletRef label="pellet:spent"/></fire>
    <repeat>
      <times>1.6 + 1.4*$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">(0.62 - 0.07*$1)/(0.78 + 0.22*$1)</speed><bulletRef label="kite:file"><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <!-- Starts a sequence. -->
  <bullet label="pellet:spent">
    <action>
      <vanish/>
    </action>
  </bullet>
  <!-- It takes its place, marches, and wheels by $1. -->
  <bullet label="kite:file">
    <action>
      <wait>22</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.1</speed><term>1</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="relative">$1</direction><term>50</term></changeDirection>
    </action>
  </bullet>
  <action label="salute">
    <repeat>
      <times>2</times>
      <action>
        <wait>130/(1 + 0.75*$1)</wait>
        <repeat>
          <times>1 + 3*$1</times>
          <action>
            <fire><direction type="aim">0</direction><speed>2.7</speed><bullet label="needle:"/></fire>
            <wait>5</wait>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
