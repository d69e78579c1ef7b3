<?xml version="1.0"?>
<!-- Three abreast. A line of ships makes a wall of them. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-7</direction><speed>1.5</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet/></fire>
    <fire><direction type="aim">7</direction><speed>1.5</speed><bullet/></fire>
  </action>
</bulletml>
