<?xml version="1.0"?>
<!-- Two thin sparks. Most of its power goes to the flagship. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-3</direction><speed>2.6</speed><bullet/></fire>
    <fire><direction type="aim">3</direction><speed>2.6</speed><bullet/></fire>
  </action>
</bulletml>
