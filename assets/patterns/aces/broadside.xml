<?xml version="1.0"?>
<!-- A wall of nine. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-40</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">-30</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">-20</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">-10</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">10</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">20</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">30</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">40</direction><speed>2</speed><bullet/></fire>
  </action>
</bulletml>
