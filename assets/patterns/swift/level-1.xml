<?xml version="1.0"?>
<!-- 3 darts in a wide fan. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-12</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">12</direction><speed>13</speed><bullet/></fire>
  </action>
</bulletml>
