<?xml version="1.0"?>
<!-- The side guns fire bars of prisms that glance off the walls of the gorge and cross behind the train, in a
     lattice. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-left">
    <actionRef label="rake"><param>$rank*3.4 - $rank*3.4%1</param><param>1</param></actionRef>
  </action>
  <action label="top-right">
    <actionRef label="rake"><param>$rank*3.4 - $rank*3.4%1</param><param>-1</param></actionRef>
  </action>
  <action label="top-tail">
    <actionRef label="tail-gun"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. $2 is the side.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="rake">
    <actionRef label="bar"><param>$1</param><param>$2*72</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2*(14 + $rand*18)</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2*63</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2*(46 + $rand*8)</param></actionRef>
  </action>
  <!-- Prisms in single file, $2 degrees off astern. -->
  <action label="bar">
    <repeat>
      <times>3 + 2*$1 + $1*$1/2 + $1*($1 - 1)*(3 - $1)</times>
      <action>
        <fire><direction type="absolute">180 + $2</direction><speed>1.9</speed><bullet/></fire>
        <wait>7 - 1.3*$1 - $1*($1 - 1)*(3 - $1)/2</wait>
      </action>
    </repeat>
    <wait>44/(1 + 0.3*$1 + 0.7*$1*$1*$1) + 15*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <action label="tail-gun">
    <repeat>
      <times>2</times>
      <action>
        <wait>100 - 22*$1 + 25*$1*($1 - 1)*(3 - $1)</wait>
        <fire><direction type="aim">-20</direction><speed>2.3</speed><bullet label="needle:"/></fire>
        <fire><direction type="aim">20</direction><speed>2.3</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>1 + $1</times>
          <action>
            <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
            <wait>6</wait>
          </action>
        </repeat>
        <wait>10</wait>
      </action>
    </repeat>
    <actionRef label="ring"><param>5 + 4*$1 + 4*$1*$1 - 5*$1*($1 - 1)*(3 - $1)</param><param>1.5</param><param>$rand*360</param></actionRef>
  </action>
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
