<?xml version="1.0"?>
<!-- A shell that is lobbed at you and bursts into a ring. Aimed splinters follow the ring. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction><speed>2.2</speed>
      <bulletRef label="heavy:shell"><param>$rank*3.4 - $rank*3.4%1</param></bulletRef>
    </fire>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <bullet label="heavy:shell">
    <action>
      <changeSpeed><speed>0.3</speed><term>70</term></changeSpeed>
      <wait>72</wait>
      <actionRef label="ring"><param>5 + 7*$1</param><param>1.7</param><param>$rand*360</param></actionRef>
      <repeat>
        <times>1 + $1</times>
        <action>
          <wait>1</wait>
          <fire><direction type="aim">0</direction><speed>2 + $rand*0.7</speed><bullet label="needle:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 bullets at speed $2, the first on heading $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bullet label="orb:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
