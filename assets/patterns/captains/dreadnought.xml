<?xml version="1.0"?>
<!-- A small form of Crown of Thorns. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-14</direction><speed>2.9</speed><bullet/></fire>
    <fire><direction type="aim">-7</direction><speed>2.3</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>3.1</speed><bullet/></fire>
    <fire><direction type="aim">7</direction><speed>2.3</speed><bullet/></fire>
    <fire><direction type="aim">14</direction><speed>2.9</speed><bullet/></fire>
  </action>
</bulletml>
