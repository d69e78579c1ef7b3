<?xml version="1.0"?>
<!-- Blanks step outward along two belts. Each stop stamps out a larger part, and what is left leaves as a lance.
     Dividing a speed by 0.78 + 0.22 times the level undoes the difficulty's, so that distances hold. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-shift">
    <actionRef label="shift"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-foreman">
    <actionRef label="foreman"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. Only the last blank on each belt is aimed at you. -->
  <action label="shift">
    <fire>
      <direction type="absolute">90</direction><speed>(0.4 + $rand*2)/(0.78 + 0.22*$1)</speed>
      <bulletRef label="burr:blank"><param>$1</param></bulletRef>
    </fire>
    <wait>32 + 10*(3 - $1) + 10*(3 - $1)*(3 - $1)</wait>
    <fire>
      <direction type="absolute">270</direction><speed>(0.4 + $rand*2)/(0.78 + 0.22*$1)</speed>
      <bulletRef label="burr:blank"><param>$1</param></bulletRef>
    </fire>
    <wait>32 + 10*(3 - $1) + 10*(3 - $1)*(3 - $1)</wait>
    <fire>
      <direction type="absolute">90</direction><speed>(0.4 + $rand*2)/(0.78 + 0.22*$1)</speed>
      <bulletRef label="burr:last"><param>$1</param></bulletRef>
    </fire>
    <wait>32 + 10*(3 - $1) + 10*(3 - $1)*(3 - $1)</wait>
    <fire>
      <direction type="absolute">270</direction><speed>(0.4 + $rand*2)/(0.78 + 0.22*$1)</speed>
      <bulletRef label="burr:last"><param>$1</param></bulletRef>
    </fire>
    <wait>32 + 10*(3 - $1) + 10*(3 - $1)*(3 - $1)</wait>
    <vanish/>
  </action>
  <bullet label="burr:blank">
    <action>
      <actionRef label="belt"><param>$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="burr:last">
    <action>
      <actionRef label="belt"><param>$1</param></actionRef>
      <fire><direction type="aim">0</direction><speed>3.1</speed><bullet label="lance:"/></fire>
      <vanish/>
    </action>
  </bullet>
  <action label="belt">
    <wait>18</wait>
    <actionRef label="stop"><param>$1</param><param>3 + $1</param><param>0.8</param></actionRef>
    <actionRef label="step"><param>$1</param></actionRef>
    <actionRef label="stop"><param>$1</param><param>4 + 2*$1</param><param>1.2</param></actionRef>
    <actionRef label="step"><param>$1</param></actionRef>
    <actionRef label="stop"><param>$1</param><param>6 + $1*($1 + 1)</param><param>1.7</param></actionRef>
  </action>
  <action label="step">
    <changeSpeed><speed>2.4/(0.78 + 0.22*$1)</speed><term>1</term></changeSpeed>
    <wait>30</wait>
  </action>
  <!-- A part with $2 corners, which spread at speed $3 before it drops. -->
  <action label="stop">
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>8</wait>
    <actionRef label="ring-of-parts"><param>$2</param><param>180</param><param>$3/(0.78 + 0.22*$1)</param></actionRef>
    <wait>14</wait>
  </action>
  <bullet label="kite:part">
    <action>
      <wait>12</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>10</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.6</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <!-- Aimed fans, so that no lane between the parts stays safe. -->
  <action label="foreman">
    <wait>40</wait>
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="fan-of-needles"><param>3 + 2*($1 - $1%2)</param><param>16</param><param>1.9</param></actionRef>
        <wait>220 - 60*$1</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 of them at speed $3, the first heading $2. -->
  <action label="ring-of-parts">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="kite:part"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bulletRef label="kite:part"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-needles">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
