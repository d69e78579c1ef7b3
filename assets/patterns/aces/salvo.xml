<?xml version="1.0"?>
<!-- Five shots at one target, one behind another. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.6</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>1.9</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2.2</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2.5</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2.8</speed><bullet/></fire>
  </action>
</bulletml>
