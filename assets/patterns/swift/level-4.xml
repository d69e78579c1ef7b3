<?xml version="1.0"?>
<!-- 6 darts in a wide fan. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-26</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">-14</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">-4</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">4</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">14</direction><speed>13</speed><bullet/></fire>
    <fire><direction type="aim">26</direction><speed>13</speed><bullet/></fire>
  </action>
</bulletml>
