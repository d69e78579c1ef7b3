<?xml version="1.0"?>
<!-- Slow spokes, each a string of beads, with wide lanes between them. It is thick fire that is safe to stand in. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <actionRef label="spokes"><param>7 + 2*$1</param><param>2 + 2*$1</param><param>$rand*360</param></actionRef>
  </action>
  <!-- $1 spokes of $2 beads, starting from $3. -->
  <action label="spokes">
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="absolute">$3</direction><speed>1</speed><bullet/></fire>
        <repeat>
          <times>$1-1</times>
          <action>
            <fire><direction type="sequence">360/$1</direction><speed>1</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>12</wait>
      </action>
    </repeat>
  </action>
</bulletml>
