<?xml version="1.0"?>
<!-- 2 rails, nearly parallel. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-0.7</direction><speed>18</speed><bullet/></fire>
    <fire><direction type="aim">0.7</direction><speed>18</speed><bullet/></fire>
  </action>
</bulletml>
