<?xml version="1.0"?>
<!-- A lance straight ahead. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>3.2</speed><bullet/></fire>
  </action>
</bulletml>
