<?xml version="1.0"?>
<!-- A shot from each syringe. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-4</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">4</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
