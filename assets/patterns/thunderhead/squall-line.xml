<?xml version="1.0"?>
<!-- Two fronts run out along the cloud base and shed streaks of rain. The wind changes sides with every sheet. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="storm"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="storm">
    <actionRef label="sheet"><param>$1</param><param>1</param></actionRef>
    <actionRef label="sheet"><param>$1</param><param>-1</param></actionRef>
  </action>
  <!-- $2 is the side that the wind blows from. -->
  <action label="sheet">
    <fire>
      <direction type="absolute">86</direction><speed>2.6</speed>
      <bulletRef label="heavy:front"><param>$1</param><param>$2</param><param>2 + $rand*8</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">274</direction><speed>2.6</speed>
      <bulletRef label="heavy:front"><param>$1</param><param>$2</param><param>6 + $rand*10</param></bulletRef>
    </fire>
    <wait>100/(1 + 0.75*$1)</wait>
    <actionRef label="gust"><param>$1</param><param>$2</param></actionRef>
    <wait>100/(1 + 0.75*$1) + 15*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- Kites that start upwind of you and bend across the rain, and a needle between them. -->
  <action label="gust">
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>1 + $1*($1 - 1) - $1*($1 - 1)*(3 - $1)/2</times>
      <action>
        <fire>
          <direction type="aim">$2*(24 + $rand*36)</direction><speed>2.2</speed>
          <bulletRef label="kite:gust"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:gust">
    <action>
      <wait>20</wait>
      <changeDirection><direction type="relative">-60*$1</direction><term>110</term></changeDirection>
    </action>
  </bullet>
  <!-- It waits $3 before its first streak. -->
  <bullet label="heavy:front">
    <action>
      <wait>$3</wait>
      <repeat>
        <times>9</times>
        <action>
          <actionRef label="streak"><param>$1</param><param>180 + 13*$2 + $rand*4 - 2</param></actionRef>
          <wait>36/(1 + 0.5*$1 + 0.15*$1*$1) + 5*$1*($1 - 1)*(3 - $1)</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <!-- Drops in single file on heading $2. -->
  <action label="streak">
    <fire><direction type="absolute">$2</direction><speed>1.7</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>1 + $1 + $1*$1/4 + $1*($1 - 1)*(3 - $1)</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.08 - 0.015*$1*($1 - 1)*(3 - $1)</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="orb:"/></fire>
  </action>
</bulletml>
