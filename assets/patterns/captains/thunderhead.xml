<?xml version="1.0"?>
<!-- A small form of Forked Lightning. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3.4</speed><bullet/></fire>
    <wait>3</wait>
    <fire><direction type="aim">-9</direction><speed>3.4</speed><bullet/></fire>
    <fire><direction type="aim">9</direction><speed>3.4</speed><bullet/></fire>
  </action>
</bulletml>
