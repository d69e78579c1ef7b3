<?xml version="1.0"?>
<!-- A picket of burrs that hangs in front of it, and then closes on you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="picket"><param>3 + 3*($rank*3.4 - $rank*3.4%1)</param></actionRef>
  </action>
  <!-- $1 burrs in an arc. -->
  <action label="picket">
    <fire><direction type="absolute">180 - 170/$1*($1 - 1)/2</direction><speed>2.2</speed><bulletRef label="burr:post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">170/$1</direction><speed>2.2</speed><bulletRef label="burr:post"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="burr:post">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>100</wait>
      <changeDirection><direction type="aim">$rand*30 - 15</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.9</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
