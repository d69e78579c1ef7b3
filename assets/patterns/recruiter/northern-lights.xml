<?xml version="1.0"?>
<!-- A curtain of rays winds to and fro, and lances fall through it. On hard, a second curtain crosses the first. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-curtain">
    <actionRef label="curtain"><param>$rank*3.4 - $rank*3.4%1</param><param>0</param></actionRef>
  </action>
  <action label="top-lances">
    <actionRef label="lances"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-veil">
    <actionRef label="from-hard"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. $2 runs from -1 to 1 and round again, and the polynomial in it
       is close to a sine. -->
  <action label="curtain">
    <actionRef label="ray"><param>$1</param><param>180 + 58*$2*(1 - $2*$2)*(3.1 - 1.6*$2*$2)</param></actionRef>
    <wait>3.8 + 13/(1 + 3*$1) - $1/3</wait>
    <actionRef label="curtain"><param>$1</param><param>($2 + 1.085 - 0.011*$1)%2 - 1</param></actionRef>
  </action>
  <!-- A hem, and a train of one, two, two or four kites that leans away from the middle. -->
  <action label="ray">
    <fire><direction type="absolute">$2</direction><speed>2.6</speed><bullet/></fire>
    <repeat>
      <times>1 + $1 - $1*($1 - 1)*(3 - $1)/2</times>
      <action>
        <fire>
          <direction type="absolute">$2</direction><speed type="sequence">-0.15</speed>
          <bulletRef label="kite:shimmer"><param>($2 - 180)/9</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:shimmer">
    <action>
      <wait>30</wait>
      <changeDirection><direction type="relative">$1</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <changeDirection><direction type="relative">-2*$1</direction><term>90</term></changeDirection>
    </action>
  </bullet>
  <action label="lances">
    <repeat>
      <times>1.5 + $1/(1 + $1)</times>
      <action>
        <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
        <wait>24</wait>
      </action>
    </repeat>
    <wait>150 - 12*$1</wait>
    <actionRef label="lances"><param>$1</param></actionRef>
  </action>
  <!-- The wait is endless below hard. -->
  <action label="from-hard">
    <wait>(2 - $1)*(3 - $1)*9999</wait>
    <actionRef label="veil"><param>$1</param><param>0.5</param></actionRef>
  </action>
  <action label="veil">
    <fire>
      <direction type="absolute">180 - 70*$2*(1 - $2*$2)*(3.1 - 1.6*$2*$2)</direction><speed>1.6</speed>
      <bullet label="pellet:"/>
    </fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">-0.08</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <wait>12 - 2*$1</wait>
    <actionRef label="veil"><param>$1</param><param>($2 + 1.083)%2 - 1</param></actionRef>
  </action>
</bulletml>
