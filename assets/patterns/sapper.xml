<?xml version="1.0"?>
<!-- Mines that hang where they were laid, and then sink. On hard and insane each spits at you as it goes. Dividing a
     speed by 0.78 + 0.22 times the level undoes the difficulty's, so that distances hold. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-mines">
    <actionRef label="mines"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="mines">
    <fire>
      <direction type="absolute">180</direction><speed>2.4/(0.78 + 0.22*$1)</speed>
      <bulletRef label="burr:mine"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>1 + $1*$1/4</times>
      <action>
        <fire>
          <direction type="absolute">110 + $rand*140</direction><speed>(1 + $rand*2)/(0.78 + 0.22*$1)</speed>
          <bulletRef label="burr:mine"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>30 - 10*$1 + 10*(3 - $1)*(2 - $1)*(1 - $1)</wait>
  </action>
  <bullet label="burr:mine">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>190</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.6</speed><term>70</term></changeSpeed>
      <wait>9999*(1 - ($1 - $1%2)/2)</wait>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="needle:"/></fire>
    </action>
  </bullet>
</bulletml>
