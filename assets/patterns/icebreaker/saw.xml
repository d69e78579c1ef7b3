<?xml version="1.0"?>
<!-- A few sparks off the teeth. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">150 + $rand*20</direction><speed>1.7</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <wait>5</wait>
        <fire><direction type="sequence">16</direction><speed>1.7</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
