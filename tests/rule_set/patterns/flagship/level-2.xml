<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-3.5</direction><speed>15</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>15</speed><bullet/></fire>
    <fire><direction type="aim">3.5</direction><speed>15</speed><bullet/></fire>
  </action>
</bulletml>
