<?xml version="1.0"?>
<!-- A short curtain straight down from the wing. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + 2*($rank*3.4 - $rank*3.4%1)</times>
      <action>
        <fire><direction type="absolute">172</direction><speed>1.7</speed><bullet/></fire>
        <fire><direction type="absolute">188</direction><speed>1.7</speed><bullet/></fire>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
</bulletml>
