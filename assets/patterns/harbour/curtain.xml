<?xml version="1.0"?>
<!-- Slow ribs, like those of a fan. It is thick fire that is safe to stand in. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <actionRef label="ribs"><param>3 + $1</param><param>3 + 2*$1</param><param>170 + $rand*20</param></actionRef>
  </action>
  <!-- $1 ribs of $2 beads, centred on $3. -->
  <action label="ribs">
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="absolute">$3 - 50</direction><speed>1.2</speed><bullet/></fire>
        <repeat>
          <times>$1-1</times>
          <action>
            <fire><direction type="sequence">100/($1-1)</direction><speed>1.2</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
</bulletml>
