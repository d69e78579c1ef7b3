<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet/></fire>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
