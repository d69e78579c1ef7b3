<?xml version="1.0"?>
<!-- A cage of lances round you, a cell of orbs, and then a lance down the middle of the cage. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-cage">
    <actionRef label="cage"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. Hard and insane give the cage a second pair of bars, and easy a
       long rest. -->
  <action label="cage">
    <actionRef label="fan-of-lances"><param>2 + $1 - $1%2</param><param>22</param><param>3</param></actionRef>
    <wait>24</wait>
    <actionRef label="cells"><param>1 + $1*$1/4</param></actionRef>
    <wait>50</wait>
    <fire><direction type="aim">0</direction><speed>3.1</speed><bullet label="lance:"/></fire>
    <wait>30 + 24*(3 - $1)*(2 - $1)*(1 - $1)</wait>
  </action>
  <!-- $1 hexagons, one inside another. -->
  <action label="cells">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="absolute">0</direction><speed>1.7</speed><bullet/></fire>
        <fire><direction type="sequence">20</direction><speed>1.5</speed><bullet/></fire>
        <fire><direction type="sequence">20</direction><speed>1.5</speed><bullet/></fire>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">20</direction><speed>1.7</speed><bullet/></fire>
            <fire><direction type="sequence">20</direction><speed>1.5</speed><bullet/></fire>
            <fire><direction type="sequence">20</direction><speed>1.5</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>12</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-lances">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
