<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-7*(1 + ($rank*3.4 - $rank*3.4%1))</direction><speed>2.2</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <wait>7</wait>
        <fire><direction type="sequence">14</direction><speed>2.2</speed><bullet/></fire>
      </action>
    </repeat>
    <wait>7</wait>
  </action>
</bulletml>
