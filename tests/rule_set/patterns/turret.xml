<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">-9</direction><speed>2.4</speed><bullet/></fire>
        <fire><direction type="aim">9</direction><speed>2.4</speed><bullet/></fire>
        <wait>10</wait>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet/></fire>
    <wait>10</wait>
  </action>
</bulletml>
