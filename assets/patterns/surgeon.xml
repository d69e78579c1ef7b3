<?xml version="1.0"?>
<!-- A cross with one arm pointing at you, and then a saltire. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="cross"><param>0</param></actionRef>
    <wait>20</wait>
    <actionRef label="cross"><param>45</param></actionRef>
  </action>
  <!-- Four arms, the first $1 degrees off you. -->
  <action label="cross">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">$1</direction><speed>1.8</speed><bullet/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">90</direction><speed>1.8</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
</bulletml>
