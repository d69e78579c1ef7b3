<?xml version="1.0"?>
<!-- A pair of darts. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-2</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">2</direction><speed>3</speed><bullet/></fire>
  </action>
</bulletml>
