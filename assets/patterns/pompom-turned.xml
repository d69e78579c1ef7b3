<?xml version="1.0"?>
<!-- Four barrels in turn. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.6</speed><bullet/></fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>
</bulletml>
