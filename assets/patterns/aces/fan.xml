<?xml version="1.0"?>
<!-- Four shots, two to each side of the usual one. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-28</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">-14</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">14</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">28</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
