<?xml version="1.0"?>
<!-- A small form of Runaway. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>3.2</speed><bullet/></fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>
</bulletml>
