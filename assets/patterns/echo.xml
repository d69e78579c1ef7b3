<?xml version="1.0"?>
<!-- An aimed fan, and then its echoes along the same line, each slower than the last. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <actionRef label="call"><param>3 + 2*($1 - $1%3)/3</param><param>1 + $1*0.7</param><param>21 - 2*$1</param></actionRef>
  </action>
  <!-- A fan of $1, $3 degrees apart, and $2 echoes. -->
  <action label="call">
    <fire><direction type="aim">-$3*($1 - 1)/2</direction><speed>2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$3</direction><speed>2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$2</times>
      <action>
        <wait>14</wait>
        <fire><direction type="sequence">-$3*($1 - 1)</direction><speed type="sequence">-0.3</speed><bullet/></fire>
        <repeat>
          <times>$1 - 1</times>
          <action>
            <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
