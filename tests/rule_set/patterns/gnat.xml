<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*1.2</times>
      <action>
        <fire><direction type="aim">$rand*10 - 5</direction><speed>2.1</speed><bullet/></fire>
        <wait>9</wait>
      </action>
    </repeat>
  </action>
</bulletml>
