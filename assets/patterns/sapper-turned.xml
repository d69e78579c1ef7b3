<?xml version="1.0"?>
<!-- A mine that is lobbed ahead, drifts on, and expires after four seconds. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">$rand*24 - 12</direction><speed>6</speed><bulletRef label="mine"/></fire>
  </action>
  <bullet label="mine">
    <action>
      <changeSpeed><speed>0.9</speed><term>50</term></changeSpeed>
      <wait>240</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
