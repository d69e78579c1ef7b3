<?xml version="1.0"?>
<!-- The side guns rake inward from both beams, and then the end gun fires at you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-left">
    <actionRef label="rake"><param>$rank*3.4 - $rank*3.4%1</param><param>1</param></actionRef>
  </action>
  <action label="top-right">
    <actionRef label="rake"><param>$rank*3.4 - $rank*3.4%1</param><param>-1</param></actionRef>
  </action>
  <action label="top-end">
    <wait>50</wait>
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. $2 is the side. -->
  <action label="rake">
    <fire><direction type="absolute">180 + 70*$2</direction><speed>2</speed><bullet/></fire>
    <repeat>
      <times>2 + 2*$1</times>
      <action>
        <wait>44/(2 + 2*$1)</wait>
        <fire><direction type="sequence">-60*$2/(2 + 2*$1)</direction><speed>2</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
