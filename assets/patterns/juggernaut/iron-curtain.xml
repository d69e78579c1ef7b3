<?xml version="1.0"?>
<!-- Plates slide out into a wall across the field, hang, and come down. Each wall shears against the last, so
     its doors move. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="curtains"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="curtains">
    <actionRef label="wall"><param>$1</param><param>1</param></actionRef>
    <actionRef label="sentry"><param>$1</param></actionRef>
    <actionRef label="wall"><param>$1</param><param>-1</param></actionRef>
    <actionRef label="sentry"><param>$1</param></actionRef>
  </action>
  <!-- Needles between the walls, and on hard and insane a ring of rivets. -->
  <action label="sentry">
    <wait>180/(1 + 2.2*$1 - 0.2*$1*$1)</wait>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
        <wait>4</wait>
      </action>
    </repeat>
    <actionRef label="ring"><param>1 + 8*$1*($1 - 1) - 3*$1*($1 - 1)*(3 - $1)</param><param>1.5</param><param>$rand*360</param></actionRef>
    <wait>90/(1 + 0.7*$1 + 0.3*$1*$1) + 35*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- $1 bullets at speed $2, the first on heading $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- All are fired to the right, at speeds that rise from below zero, so they spread along one line. $2 is the
       way it shears. -->
  <action label="wall">
    <fire>
      <direction type="absolute">90</direction><speed>-3.1 + $rand*0.7</speed>
      <bulletRef label="burr:plate"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>4 + $1/2</times>
      <action>
        <repeat>
          <times>3 + $1</times>
          <action>
            <fire>
              <direction type="sequence">0</direction><speed type="sequence">0.19 - 0.012*$1</speed>
              <bulletRef label="burr:plate"><param>$1</param><param>$2</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">1.12 - 0.22*$1</speed>
          <bulletRef label="burr:plate"><param>$1</param><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <!-- The harder levels are faster, so they slide for less time. -->
  <bullet label="burr:plate">
    <action>
      <wait>100/(1 + 0.28*$1)</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>26</wait>
      <changeDirection><direction type="absolute">180 + $2*(3 + 6*$1)</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.35</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
