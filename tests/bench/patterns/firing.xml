<?xml version="1.0"?>
<!-- Bullets that fire six times a second. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>2000</times>
      <action>
        <fire>
          <direction type="sequence">7</direction>
          <speed>1</speed>
          <bulletRef label="scripted"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="scripted">
    <action>
      <repeat>
        <times>1000</times>
        <action>
          <fire><direction type="relative">$rand * 20 - 10</direction><speed>1 + $rank</speed><bullet/></fire>
          <wait>10</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
