<?xml version="1.0"?>
<!-- A bolt zigzags towards you and forks twice. It hangs in the air behind its tips and fades, and thunder rolls
     out after it. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="storm"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="storm">
    <actionRef label="strike"><param>$1</param><param>1</param></actionRef>
    <actionRef label="strike"><param>$1</param><param>-1</param></actionRef>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
  </action>
  <!-- $2 is the side of the first kink. -->
  <action label="strike">
    <actionRef label="bolts"><param>$1</param><param>$2</param></actionRef>
    <wait>110/(1 + 0.7*$1)</wait>
    <actionRef label="ring"><param>7 + 10*$1 + 3*$1*$1 - 7*$1*($1 - 1)*(3 - $1)</param><param>1.6</param><param>$rand*360</param></actionRef>
    <wait>100/(1 + $1) + 30*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- The main bolt, and lesser ones down a flank: two on hard, and three on insane. -->
  <action label="bolts">
    <fire>
      <direction type="aim">22*$2</direction><speed>2.9</speed>
      <bulletRef label="kite:trunk"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>$1</times>
      <action>
        <wait>16</wait>
        <fire>
          <direction type="absolute">180 + $2*(55 + $rand*40)</direction><speed>2.9</speed>
          <bulletRef label="kite:fork"><param>$1</param><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:trunk">
    <action>
      <actionRef label="kink"><param>$1</param><param>-48*$2</param></actionRef>
      <actionRef label="kink"><param>$1</param><param>26*$2</param></actionRef>
      <fire>
        <direction type="relative">-42</direction><speed>2.9</speed>
        <bulletRef label="kite:fork"><param>$1</param><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">42</direction><speed>2.9</speed>
        <bulletRef label="kite:fork"><param>$1</param><param>1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="kite:fork">
    <action>
      <actionRef label="kink"><param>$1</param><param>-46*$2</param></actionRef>
      <actionRef label="kink"><param>$1</param><param>12*$2</param></actionRef>
      <fire>
        <direction type="relative">-32</direction><speed>2.9</speed>
        <bulletRef label="kite:tip"><param>$1</param><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">32</direction><speed>2.9</speed>
        <bulletRef label="kite:tip"><param>$1</param><param>1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="kite:tip">
    <action>
      <actionRef label="kink"><param>$1</param><param>-40*$2</param></actionRef>
      <changeDirection><direction type="relative">18*$2</direction><term>30</term></changeDirection>
      <changeSpeed><speed>2.2</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <!-- A straight stretch of the bolt, and then a turn of about $2. -->
  <action label="kink">
    <repeat>
      <times>3 + $1</times>
      <action>
        <wait>8/(1 + 0.45*$1)</wait>
        <fire>
          <direction type="relative">0</direction><speed>2</speed>
          <bulletRef label="burr:glow"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <changeDirection><direction type="relative">$2*(0.8 + $rand*0.4)</direction><term>1</term></changeDirection>
    <wait>1</wait>
  </action>
  <!-- It is fired at speed and stopped at once, so that it is never laid down beside you. -->
  <bullet label="burr:glow">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>72 + 42*$1 - 9*$1*$1</wait>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 bullets at speed $2, the first on heading $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bullet label="orb:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
