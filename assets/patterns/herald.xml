<?xml version="1.0"?>
<!-- A chevron, like the one on its standard, thrown at you point first. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="arm"><param>4</param><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
    <actionRef label="arm"><param>-4</param><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- One side of it, in steps of $1 degrees. $2 is the level. -->
  <action label="arm">
    <fire><direction type="aim">$1/2</direction><speed>2.7</speed><bullet/></fire>
    <repeat>
      <times>1 + $2</times>
      <action>
        <fire><direction type="sequence">$1</direction><speed type="sequence">-0.14</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
