<?xml version="1.0"?>
<!-- A small form of Depth Charges. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-7</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">7</direction><speed>2</speed><bullet/></fire>
  </action>
</bulletml>
