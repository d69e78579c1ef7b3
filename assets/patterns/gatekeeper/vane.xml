<?xml version="1.0"?>
<!-- A short stream straight down from the sails. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + 2*($rank*3.4 - $rank*3.4%1)</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>2.2</speed><bullet/></fire>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
</bulletml>
