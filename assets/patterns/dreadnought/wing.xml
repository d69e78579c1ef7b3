<?xml version="1.0"?>
<!-- A short curtain straight down from the wing. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="curtain"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="curtain">
    <repeat>
      <times>1 + 2*$1 - $1*($1 - 1)*(3 - $1)</times>
      <action>
        <fire><direction type="absolute">172</direction><speed>1.7</speed><bullet/></fire>
        <fire><direction type="absolute">188</direction><speed>1.7</speed><bullet/></fire>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
</bulletml>
