<?xml version="1.0"?>
<!-- A small form of Pack Ice. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">-7</direction><speed>2.75</speed><bullet/></fire>
    <fire><direction type="aim">7</direction><speed>2.75</speed><bullet/></fire>
    <fire><direction type="aim">-8.5</direction><speed>2.25</speed><bullet/></fire>
    <fire><direction type="aim">8.5</direction><speed>2.25</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2</speed><bullet/></fire>
  </action>
</bulletml>
