<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="curtain"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="curtain">
    <repeat>
      <times>1 + 2*$1 - $1*($1 - 1)*(3 - $1)</times>
      <action>
        <fire><direction type="absolute">172</direction><speed>1.7</speed><bullet/></fire>
        <fire><direction type="absolute">188</direction><speed>1.7</speed><bullet/></fire>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
</bulletml>
