<?xml version="1.0"?>
<!-- A shot to each side of the usual one. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-9</direction><speed>3.1</speed><bullet/></fire>
    <fire><direction type="aim">9</direction><speed>3.1</speed><bullet/></fire>
  </action>
</bulletml>
