<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="ring"><param>6 + 2*($rank*3.4 - $rank*3.4%1)</param><param>180</param><param>1.5</param></actionRef>
  </action>
  <action label="ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
