<?xml version="1.0"?>
<!-- Bullets that do nothing but wait. -->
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
          <wait>60</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
