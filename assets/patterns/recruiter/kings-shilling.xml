<?xml version="1.0"?>
<!-- Spinning coins are tossed left, right and centre. Each rim flies apart, and the heart of the coin comes for
     you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
    <actionRef label="tosses"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="tosses">
    <actionRef label="toss"><param>$1</param><param>-0.9 - $rand*0.4</param><param>1</param></actionRef>
    <actionRef label="toss"><param>$1</param><param>0.9 + $rand*0.4</param><param>-1</param></actionRef>
    <actionRef label="toss"><param>$1</param><param>$rand*0.6 - 0.3</param><param>1</param></actionRef>
    <actionRef label="toss"><param>$1</param><param>-0.3 - $rand*0.6</param><param>-1</param></actionRef>
    <actionRef label="toss"><param>$1</param><param>0.3 + $rand*0.6</param><param>1</param></actionRef>
    <actionRef label="tosses"><param>$1</param></actionRef>
  </action>
  <!-- It drifts sideways at $2, and spins clockwise if $3 is 1. Hard and insane add an inner rim that spins against
       it. -->
  <action label="toss">
    <fire>
      <direction type="absolute">180</direction><speed>1.3</speed>
      <bulletRef label="heavy:heart"><param>$1</param><param>$2/(1 + 0.15*$1)</param></bulletRef>
    </fire>
    <actionRef label="rim"><param>10 + 4*$1 + $1*($1 - 1)</param><param>$2/(1 + 0.15*$1)</param><param>$3</param><param>28</param><param>1</param></actionRef>
    <actionRef label="rim"><param>1 + 1.5*$1*$1 - $1%2/2</param><param>$2/(1 + 0.15*$1)</param><param>-$3</param><param>16</param><param>($1 - $1%2)/2</param></actionRef>
    <wait>44 + 110/(1 + 2*$1) - 5.5*$1</wait>
  </action>
  <!-- $1 kites at a radius of $4 ticks' flight, which are gone at once if $5 is 0. -->
  <action label="rim">
    <fire>
      <direction type="absolute">$rand*360</direction><speed>1.5</speed>
      <bulletRef label="kite:milling"><param>$2</param><param>$3</param><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction><speed>1.5</speed>
          <bulletRef label="kite:milling"><param>$2</param><param>$3</param><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <!-- It flies out to the rim, and then circles while the whole coin drifts. -->
  <bullet label="kite:milling">
    <action>
      <accel><horizontal type="absolute">$1</horizontal><vertical type="absolute">1.3</vertical><term>1</term></accel>
      <wait>$3*$4</wait>
      <changeDirection><direction type="relative">90*$2</direction><term>1</term></changeDirection>
      <wait>$4</wait>
      <changeDirection><direction type="sequence">57.3/$3*$2</direction><term>110 - $3</term></changeDirection>
      <wait>9999*$4</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="heavy:heart">
    <action>
      <accel><horizontal type="absolute">$2</horizontal><term>1</term></accel>
      <wait>112</wait>
      <repeat>
        <times>1 + $1</times>
        <action>
          <fire><direction type="aim">0</direction><speed>2.3</speed><bullet label="needle:"/></fire>
          <wait>4</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
