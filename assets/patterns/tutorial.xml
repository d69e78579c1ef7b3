<?xml version="1.0"?>
<!-- Four streams that never move, on every difficulty: plenty to cash in, and wide lanes to wait in. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>20</times>
      <action>
        <fire><direction type="absolute">162</direction><speed>1.8</speed><bullet/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">12</direction><speed>1.8</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>12</wait>
      </action>
    </repeat>
  </action>
</bulletml>
