<?xml version="1.0"?>
<!-- Two shells. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-2.5</direction><speed>2.8</speed><bullet/></fire>
    <fire><direction type="aim">2.5</direction><speed>2.8</speed><bullet/></fire>
  </action>
</bulletml>
