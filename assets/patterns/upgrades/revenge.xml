<?xml version="1.0"?>
<!-- A slow shot from a wreck. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet/></fire>
  </action>
</bulletml>
