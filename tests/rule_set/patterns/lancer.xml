<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3.1</speed><bullet/></fire>
    <wait>50</wait>
    <actionRef label="fan"><param>2 + 2*($rank*3.4 - $rank*3.4%1)</param><param>16</param><param>0</param><param>2</param></actionRef>
  </action>
  <action label="fan">
    <fire><direction type="aim">$3 - $2*($1-1)/2</direction><speed>$4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
