<?xml version="1.0"?>
<!-- A spark that stretches out as it flies. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spark"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="spark">
    <fire><direction type="aim">0</direction><speed>2.1</speed><bullet/></fire>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
      </action>
    </repeat>
    <wait>90*$1*($1 - 1)*(3 - $1)</wait>
  </action>
</bulletml>
