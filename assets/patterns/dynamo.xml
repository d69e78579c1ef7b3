<?xml version="1.0"?>
<!-- A ring of sparks that crawl off the coil and then leap. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="sparks"><param>4 + 4*($rank*3.4 - $rank*3.4%1)</param></actionRef>
  </action>
  <!-- $1 of them, one of which is aimed. -->
  <action label="sparks">
    <fire><direction type="aim">0</direction><speed>0.9</speed><bulletRef label="comet:spark"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>0.9</speed><bulletRef label="comet:spark"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:spark">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>2.8</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
