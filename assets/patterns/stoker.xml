<?xml version="1.0"?>
<!-- A shell that slows and bursts, with one splinter aimed. On hard and insane a slower ring follows. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction><speed>2.6</speed>
      <bulletRef label="heavy:shell"><param>$rank*3.4 - $rank*3.4%1</param></bulletRef>
    </fire>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <bullet label="heavy:shell">
    <action>
      <changeSpeed><speed>0.5</speed><term>55</term></changeSpeed>
      <wait>55</wait>
      <actionRef label="ring-of-pellets"><param>7 + 3*$1</param><param>0</param><param>1.9</param></actionRef>
      <fire><direction type="aim">0</direction><speed>1.2</speed><bulletRef label="pellet:ember"><param>$1</param></bulletRef></fire>
      <vanish/>
    </action>
  </bullet>
  <!-- Below hard it flies on, and never bursts. -->
  <bullet label="pellet:ember">
    <action>
      <wait>9999*(1 - ($1 - $1%2)/2)</wait>
      <actionRef label="ring-of-orbs"><param>4*$1</param><param>45/$1</param><param>1.3</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 of them at speed $3, the first $2 degrees from you. -->
  <action label="ring-of-pellets">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them at speed $3, the first $2 degrees from you. -->
  <action label="ring-of-orbs">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet label="orb:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
