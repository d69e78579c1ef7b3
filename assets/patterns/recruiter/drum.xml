<?xml version="1.0"?>
<!-- A ruffle: a short roll straight down. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + $rank*3.4</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>2.1</speed><bullet/></fire>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
</bulletml>
