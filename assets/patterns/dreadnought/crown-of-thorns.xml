<?xml version="1.0"?>
<!-- Crowns that gather round the core and then wheel outward, each against the last. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="crown"><param>16 + 6*($rank*3.4 - $rank*3.4%1)</param><param>38</param></actionRef>
    <wait>46</wait>
    <actionRef label="crown"><param>16 + 6*($rank*3.4 - $rank*3.4%1)</param><param>-38</param></actionRef>
    <wait>20</wait>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
  </action>
  <action label="crown">
    <fire><direction type="absolute">$rand*360</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="thorn">
    <action>
      <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="relative">$1</direction><term>50</term></changeDirection>
      <changeSpeed><speed>1.9</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
