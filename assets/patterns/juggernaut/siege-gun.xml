<?xml version="1.0"?>
<!-- The gun brackets you: a shell to each side that bursts into a star, and then a blast down the middle. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="salvo"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="salvo">
    <fire>
      <direction type="absolute">275 + $rand*35</direction><speed>2.6</speed>
      <bulletRef label="heavy:shell"><param>$1</param></bulletRef>
    </fire>
    <wait>135/(1 + 0.6*$1)</wait>
    <fire>
      <direction type="absolute">85 - $rand*35</direction><speed>2.6</speed>
      <bulletRef label="heavy:shell"><param>$1</param></bulletRef>
    </fire>
    <wait>125/(1 + 0.6*$1)</wait>
    <actionRef label="blast"><param>3 + 2*$1</param></actionRef>
    <wait>60/(1 + 0.6*$1)</wait>
  </action>
  <!-- A fan of $1 comets that gather at the muzzle. -->
  <action label="blast">
    <fire><direction type="aim">-5.5*($1 - 1)</direction><speed>0.7</speed><bulletRef label="comet:blast"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">11</direction><speed>0.7</speed><bulletRef label="comet:blast"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:blast">
    <action>
      <wait>24</wait>
      <changeSpeed><speed>3</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:shell">
    <action>
      <changeSpeed><speed>0.4</speed><term>80</term></changeSpeed>
      <wait>80</wait>
      <actionRef label="star"><param>2 + 1.5*$1 + 0.5*($1%2)</param><param>$rand*72</param></actionRef>
      <actionRef label="ring"><param>5 + 5*$1</param><param>1.2</param><param>$rand*360</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- Five points, with $1 bullets to a side. -->
  <action label="star">
    <fire><direction type="absolute">$2</direction><speed>1.4</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">36/$1</direction><speed type="sequence">0.8/$1</speed><bullet label="orb:"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">36/$1</direction><speed type="sequence">-0.8/$1</speed><bullet label="orb:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- $1 bullets at speed $2, the first on heading $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
