<?xml version="1.0"?>
<!-- A bolt zigzags towards you and forks twice. It hangs in the air behind its tips, and then falls apart. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-bolts">
    <actionRef label="storm"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-flanks">
    <actionRef label="flanks"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="storm">
    <actionRef label="strike"><param>$1</param><param>1</param></actionRef>
    <actionRef label="strike"><param>$1</param><param>-1</param></actionRef>
  </action>
  <!-- $2 is the side of the first kink. -->
  <action label="strike">
    <fire>
      <direction type="aim">22*$2</direction><speed>2.9</speed>
      <bulletRef label="kite:trunk"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <wait>90/(1 + 0.3*$1)</wait>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <wait>80/(1 + 0.3*$1)</wait>
  </action>
  <!-- Lesser bolts to each side in turn, which come oftener on hard and insane. -->
  <action label="flanks">
    <repeat>
      <times>$1</times>
      <action>
        <wait>60/(1 + $1)</wait>
        <fire>
          <direction type="absolute">235 + $rand*35</direction><speed>2.9</speed>
          <bulletRef label="kite:branch"><param>$1</param><param>1</param></bulletRef>
        </fire>
        <wait>110/(1 + $1*$1/3)</wait>
        <fire>
          <direction type="absolute">125 - $rand*35</direction><speed>2.9</speed>
          <bulletRef label="kite:branch"><param>$1</param><param>-1</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:trunk">
    <action>
      <actionRef label="kink"><param>$1</param><param>-44*$2</param></actionRef>
      <actionRef label="kink"><param>$1</param><param>22*$2</param></actionRef>
      <fire>
        <direction type="relative">-38</direction><speed>2.9</speed>
        <bulletRef label="kite:branch"><param>$1</param><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">38</direction><speed>2.9</speed>
        <bulletRef label="kite:branch"><param>$1</param><param>1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="kite:branch">
    <action>
      <actionRef label="kink"><param>$1</param><param>-40*$2</param></actionRef>
      <actionRef label="kink"><param>$1</param><param>14*$2</param></actionRef>
      <fire>
        <direction type="relative">-30</direction><speed>2.9</speed>
        <bulletRef label="kite:tip"><param>$1</param><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">30</direction><speed>2.9</speed>
        <bulletRef label="kite:tip"><param>$1</param><param>1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="kite:tip">
    <action>
      <actionRef label="kink"><param>$1</param><param>-36*$2</param></actionRef>
      <changeDirection><direction type="relative">18*$2</direction><term>30</term></changeDirection>
      <changeSpeed><speed>2.2</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <!-- A straight stretch of the bolt, and then a turn of about $2. -->
  <action label="kink">
    <repeat>
      <times>1.6 + 1.4*$1 - 0.2*$1*$1</times>
      <action>
        <wait>16/(1 + 1.9*$1 - 0.2*$1*$1)</wait>
        <fire><direction type="relative">0</direction><speed>2</speed><bulletRef label="burr:glow"/></fire>
      </action>
    </repeat>
    <changeDirection><direction type="relative">$2*(0.8 + $rand*0.4)</direction><term>1</term></changeDirection>
    <wait>1</wait>
  </action>
  <!-- It is fired at speed and stopped at once, so that it is never laid down beside you. -->
  <bullet label="burr:glow">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>70</wait>
      <changeDirection><direction type="relative">$rand*50 - 25</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.6 + $rand*0.6</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
