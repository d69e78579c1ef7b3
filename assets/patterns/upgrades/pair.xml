<?xml version="1.0"?>
<!-- Two shots, out to the sides. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-50</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">50</direction><speed>2</speed><bullet/></fire>
  </action>
</bulletml>
