<?xml version="1.0"?>
<!-- A blade, swept from left to right. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-42</direction><speed>2.4</speed><bullet/></fire>
    <repeat>
      <times>6</times>
      <action>
        <wait>2</wait>
        <fire><direction type="sequence">14</direction><speed>2.4</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
