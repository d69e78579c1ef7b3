<?xml version="1.0"?>
<!-- Cyclones unfurl, and then drift down the field turning as a whole. Each has a calm eye, and turns against
     the last. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-cyclones">
    <actionRef label="season"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-hail">
    <actionRef label="hail"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="season">
    <actionRef label="cyclone"><param>$1</param><param>1</param><param>$rand*0.4</param><param>6 + 3.5*$1 + $1*($1 - 1)*(3 - $1)</param></actionRef>
    <wait>370/(1 + 0.72*$1) + 40*$1*($1 - 1)*(3 - $1)</wait>
    <actionRef label="cyclone"><param>$1</param><param>-1</param><param>-$rand*0.4</param><param>6 + 3.5*$1 + $1*($1 - 1)*(3 - $1)</param></actionRef>
    <wait>370/(1 + 0.72*$1) - 10 + 40*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- $2 is the way it turns, $3 its sideways drift, and $4 the kites that follow the first of each arm.
       It has three arms, or five on insane, counted round from a needle. -->
  <action label="cyclone">
    <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>3 + 2*($1 - $1%3)/3</times>
      <action>
        <fire>
          <direction type="sequence">$2*76 + 360/(3 + 2*($1 - $1%3)/3)</direction><speed>0.66</speed>
          <bulletRef label="kite:arm"><param>$2</param><param>$3</param></bulletRef>
        </fire>
        <repeat>
          <times>$4</times>
          <action>
            <fire>
              <direction type="sequence">-$2*76/($4 - 0.5*($1%2))</direction><speed type="sequence">(1.2 - 0.12*$1)/$4</speed>
              <bulletRef label="kite:arm"><param>$2</param><param>$3</param></bulletRef>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- After 80 ticks outward, a turn of 180/pi/80 degrees a tick keeps every bullet at its own radius. -->
  <bullet label="kite:arm">
    <action>
      <wait>80</wait>
      <changeDirection><direction type="relative">90*$1</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeDirection><direction type="sequence">0.716*$1</direction><term>1200</term></changeDirection>
      <accel><horizontal>$2</horizontal><vertical>1.25</vertical><term>40</term></accel>
    </action>
  </bullet>
  <action label="hail">
    <repeat>
      <times>3</times>
      <action>
        <wait>210/(1 + 0.8*$1) + 30*$1*($1 - 1)*(3 - $1)</wait>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>1 + $1</times>
          <action>
            <wait>5</wait>
            <fire><direction type="sequence">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
