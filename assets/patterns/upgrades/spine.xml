<?xml version="1.0"?>
<!-- Three shots, nose to tail. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2.3</speed><bullet/></fire>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet/></fire>
  </action>
</bulletml>
