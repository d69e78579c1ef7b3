<?xml version="1.0"?>
<!-- A small form of Glass Rain. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-3</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">3</direction><speed>2.6</speed><bullet/></fire>
    <wait>4</wait>
    <fire><direction type="aim">-9</direction><speed>2.7</speed><bullet/></fire>
    <fire><direction type="aim">9</direction><speed>3</speed><bullet/></fire>
    <wait>4</wait>
    <fire><direction type="aim">-15</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">15</direction><speed>2.6</speed><bullet/></fire>
  </action>
</bulletml>
