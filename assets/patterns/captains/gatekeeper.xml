<?xml version="1.0"?>
<!-- A small form of Orrery. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-60</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">-20</direction><speed>2.3</speed><bullet/></fire>
    <fire><direction type="aim">20</direction><speed>2.3</speed><bullet/></fire>
    <fire><direction type="aim">60</direction><speed>2</speed><bullet/></fire>
  </action>
</bulletml>
