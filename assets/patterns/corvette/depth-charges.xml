<?xml version="1.0"?>
<!-- Charges that sink to the middle of the field and burst: into one ring, or from hard up into two. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">140 + $rand*25</direction><speed>2.6</speed><bulletRef label="heavy:charge"/></fire>
    <wait>26</wait>
    <fire><direction type="absolute">220 - $rand*25</direction><speed>2.6</speed><bulletRef label="heavy:charge"/></fire>
    <wait>26</wait>
    <fire><direction type="aim">0</direction><speed>2.4</speed><bulletRef label="heavy:charge"/></fire>
  </action>
  <bullet label="heavy:charge">
    <action>
      <changeSpeed><speed>0.4</speed><term>80</term></changeSpeed>
      <wait>84</wait>
      <actionRef label="burst"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it. -->
  <action label="burst">
    <actionRef label="ring"><param>4 + 7*$1</param><param>$rand*360</param><param>1.4</param></actionRef>
    <repeat>
      <times>$1/2</times>
      <actionRef label="ring"><param>14*$1 - 18</param><param>$rand*360</param><param>1.1</param></actionRef>
    </repeat>
  </action>
  <!-- $1 bullets all round, starting from $2, at speed $3. -->
  <action label="circle">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="orb:"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bulletRef label="orb:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- Two circles, one just inside the other, so that the gaps stay as wide. -->
  <action label="ring">
    <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param></actionRef>
    <actionRef label="circle"><param>$1</param><param>$2</param><param>$3*0.92</param></actionRef>
  </action>
  <bullet label="orb:"/>
</bulletml>
