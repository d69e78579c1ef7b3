<?xml version="1.0"?>
<!-- A slow, aimed string: two on easy, and one more for each harder level. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed>1.5</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
