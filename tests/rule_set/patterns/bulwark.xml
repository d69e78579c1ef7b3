<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fan"><param>3 + 2*($rank*3.4 - $rank*3.4%1)</param><param>15</param><param>180</param><param>1.9</param></actionRef>
    <wait>16</wait>
    <actionRef label="fan"><param>2 + 2*($rank*3.4 - $rank*3.4%1)</param><param>15</param><param>180</param><param>1.9</param></actionRef>
  </action>
  <action label="fan">
    <fire><direction type="absolute">$3 - $2*($1-1)/2</direction><speed>$4</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
