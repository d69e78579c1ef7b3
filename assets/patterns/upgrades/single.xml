<?xml version="1.0"?>
<!-- One shot. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
