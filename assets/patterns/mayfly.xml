<?xml version="1.0"?>
<!-- One slow pellet, straight down. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>1.5</speed><bullet/></fire>
  </action>
</bulletml>
