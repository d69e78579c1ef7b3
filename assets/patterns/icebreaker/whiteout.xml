<?xml version="1.0"?>
<!-- Squalls run out to both sides and shed slanting sleet, each against the last. Above easy, snowflakes whirl
     through it. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-squalls">
    <actionRef label="squalls"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-needles">
    <wait>10</wait>
    <actionRef label="needles"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-flakes">
    <actionRef label="from-normal"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="squalls">
    <actionRef label="squall"><param>$1</param><param>160</param></actionRef>
    <actionRef label="squall"><param>$1</param><param>200</param></actionRef>
    <actionRef label="squalls"><param>$1</param></actionRef>
  </action>
  <!-- The wind blows towards $2 degrees. -->
  <action label="squall">
    <fire>
      <direction type="absolute">84</direction><speed>2.6</speed>
      <bulletRef label="heavy:cloud"><param>$1</param><param>$2</param><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">276</direction><speed>2.6</speed>
      <bulletRef label="heavy:cloud"><param>$1</param><param>$2</param><param>15 - 3*$1</param></bulletRef>
    </fire>
    <wait>220/(1 + 1.8*$1) + 36 - 2*$1 - 2*$1*$1</wait>
  </action>
  <!-- It first sheds after about $3 ticks, so that the two clouds share the sky evenly. -->
  <bullet label="heavy:cloud">
    <action>
      <wait>$3 + $rand*6</wait>
      <repeat>
        <times>4 + 0.7*$1</times>
        <action>
          <fire><direction type="absolute">$2 - 1 + $rand*2</direction><speed>2</speed><bullet label="pellet:"/></fire>
          <repeat>
            <times>2 + $1</times>
            <action>
              <fire><direction type="sequence">0</direction><speed type="sequence">0.065</speed><bullet label="pellet:"/></fire>
            </action>
          </repeat>
          <wait>30 - 6*$1</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="needles">
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>170 - 25*$1</wait>
    <actionRef label="needles"><param>$1</param></actionRef>
  </action>
  <!-- The wait is endless on easy. -->
  <action label="from-normal">
    <wait>50 + (1 - $1)*(2 - $1)*(3 - $1)*9999</wait>
    <actionRef label="flakes"><param>$1</param><param>50</param></actionRef>
  </action>
  <!-- Six forked arms that wheel by $2 degrees. -->
  <action label="flakes">
    <fire>
      <direction type="absolute">$rand*60</direction><speed>1.7</speed>
      <bulletRef label="kite:flake"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">-8</direction><speed type="sequence">-0.12</speed>
          <bulletRef label="kite:flake"><param>$2</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">16</direction><speed type="sequence">0</speed>
          <bulletRef label="kite:flake"><param>$2</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-8</direction><speed type="sequence">-0.1</speed>
          <bulletRef label="kite:flake"><param>$2</param></bulletRef>
        </fire>
        <repeat>
          <times>2*$1 - 1</times>
          <action>
            <fire>
              <direction type="sequence">0</direction><speed type="sequence">-0.14</speed>
              <bulletRef label="kite:flake"><param>$2</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire><direction type="sequence">60</direction><speed>1.7</speed><bulletRef label="kite:flake"><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
    <wait>290 - 56*$1</wait>
    <actionRef label="flakes"><param>$1</param><param>-$2</param></actionRef>
  </action>
  <bullet label="kite:flake">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>170</term></changeDirection>
    </action>
  </bullet>
</bulletml>
