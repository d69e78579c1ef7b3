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
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="season">
    <actionRef label="cyclone"><param>$1</param><param>1</param><param>$rand*360</param><param>$rand*0.5</param></actionRef>
    <wait>230/(1 + 0.3*$1)</wait>
    <actionRef label="cyclone"><param>$1</param><param>-1</param><param>$rand*360</param><param>-$rand*0.5</param></actionRef>
    <wait>230/(1 + 0.3*$1) - 10</wait>
  </action>
  <!-- $2 is the way it turns, $3 where its first arm starts, and $4 its sideways drift. -->
  <action label="cyclone">
    <fire>
      <direction type="absolute">$3</direction><speed>0.62</speed>
      <bulletRef label="kite:arm"><param>$2</param><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>3 + $1</times>
      <action>
        <repeat>
          <times>6 + 4*$1</times>
          <action>
            <fire>
              <direction type="sequence">-$2*84/(6 + 4*$1)</direction><speed type="sequence">(1.3 - 0.12*$1)/(6 + 4*$1)</speed>
              <bulletRef label="kite:arm"><param>$2</param><param>$4</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">$2*84 + 360/(3 + $1)</direction><speed>0.62</speed>
          <bulletRef label="kite:arm"><param>$2</param><param>$4</param></bulletRef>
        </fire>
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
        <wait>110/(1 + 0.3*$1)</wait>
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
