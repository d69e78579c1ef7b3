<?xml version="1.0"?>
<!-- A cliff of icicles forms across the field. Every other one falls, and then the rest. A block crashes down
     between times. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-cliff">
    <actionRef label="cliffs"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-blocks">
    <actionRef label="blocks"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="cliffs">
    <actionRef label="cliff"><param>2.5 + 0.9*$1 - (2.5 + 0.9*$1)%1</param><param>0.78 + 0.22*$1</param></actionRef>
    <wait>84 + 320/(1 + 2.4*$1) - 13*$1</wait>
    <actionRef label="cliffs"><param>$1</param></actionRef>
  </action>
  <!-- $1 pairs of icicles, spread by their speeds. Dividing by $2, the difficulty's speed, keeps them in the field. -->
  <action label="cliff">
    <fire>
      <direction type="absolute">90</direction><speed>(-2.45 + $rand*0.5)/$2</speed>
      <bulletRef label="heavy:icicle"><param>$2</param><param>16</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction><speed type="sequence">4.4/(2*$1 - 1)/$2</speed>
      <bulletRef label="heavy:icicle"><param>$2</param><param>76</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="absolute">90</direction><speed type="sequence">4.4/(2*$1 - 1)/$2</speed>
          <bulletRef label="heavy:icicle"><param>$2</param><param>16</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">90</direction><speed type="sequence">4.4/(2*$1 - 1)/$2</speed>
          <bulletRef label="heavy:icicle"><param>$2</param><param>76</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="heavy:icicle">
    <action>
      <wait>90</wait>
      <actionRef label="wedge"><param>$1</param><param>$2 + $rand*20</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- It hangs for $2 ticks. -->
  <action label="wedge">
    <fire><direction type="absolute">180</direction><speed>3/$1</speed><bulletRef label="comet:shard"><param>$2</param></bulletRef></fire>
    <fire>
      <direction type="absolute">166</direction><speed>2.06/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">194</direction><speed>2.06/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">135</direction><speed>1.41/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">225</direction><speed>1.41/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction><speed>1.5/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction><speed>1.5/$1</speed>
      <bulletRef label="comet:shard"><param>$2</param></bulletRef>
    </fire>
  </action>
  <bullet label="comet:shard">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>30</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>$1</wait>
      <changeSpeed><speed>3</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
  <action label="blocks">
    <fire>
      <direction type="aim">0</direction><speed>2.2</speed>
      <bulletRef label="heavy:block"><param>7 + 7*$1</param></bulletRef>
    </fire>
    <wait>190 - 30*$1</wait>
    <actionRef label="blocks"><param>$1</param></actionRef>
  </action>
  <bullet label="heavy:block">
    <action>
      <changeSpeed><speed>0.6</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb:"/></fire>
      <repeat>
        <times>$1 - 1</times>
        <action>
          <fire><direction type="sequence">360/$1</direction><speed>1.7</speed><bullet label="orb:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
