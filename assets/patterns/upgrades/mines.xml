<?xml version="1.0"?>
<!-- Three mines, which drift up the field. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-25</direction><speed>1.5</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>1.8</speed><bullet/></fire>
    <fire><direction type="aim">25</direction><speed>1.5</speed><bullet/></fire>
  </action>
</bulletml>
