<?xml version="1.0"?>
<!-- Squalls run out to both sides and shed slanting sleet, each against the last. On hard, flakes whirl through
     it. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-squalls">
    <actionRef label="squalls"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-needles">
    <wait>90</wait>
    <actionRef label="needles"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-flakes">
    <actionRef label="from-hard"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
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
    <wait>36 + 80/(1 + 1.6*$1) - $1</wait>
  </action>
  <!-- It first sheds after about $3 ticks, so that the two clouds share the sky evenly. -->
  <bullet label="heavy:cloud">
    <action>
      <wait>$3 + $rand*6</wait>
      <repeat>
        <times>4 + $1/2</times>
        <action>
          <fire><direction type="absolute">$2 - 3 + $rand*6</direction><speed>2</speed><bullet label="pellet:"/></fire>
          <repeat>
            <times>2 + $1</times>
            <action>
              <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="pellet:"/></fire>
            </action>
          </repeat>
          <wait>30 - 6*$1</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="needles">
    <fire><direction type="aim">-9</direction><speed>2.8</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">9</direction><speed>2.8</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>170 - 25*$1</wait>
    <actionRef label="needles"><param>$1</param></actionRef>
  </action>
  <!-- The wait is endless below hard. -->
  <action label="from-hard">
    <wait>(2 - $1)*(3 - $1)*9999</wait>
    <actionRef label="flakes"><param>$1</param></actionRef>
  </action>
  <action label="flakes">
    <fire><direction type="absolute">$rand*60</direction><speed>1.5</speed><bulletRef label="kite:flake"/></fire>
    <repeat>
      <times>(6*$1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(6*$1)</direction><speed>1.5</speed><bulletRef label="kite:flake"/></fire>
      </action>
    </repeat>
    <wait>100</wait>
    <actionRef label="flakes"><param>$1</param></actionRef>
  </action>
  <bullet label="kite:flake">
    <action>
      <changeDirection><direction type="relative">70</direction><term>150</term></changeDirection>
    </action>
  </bullet>
</bulletml>
