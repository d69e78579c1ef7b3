<?xml version="1.0"?>
<!-- Bullets that swing round to their target three times a second. -->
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
          <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
          <wait>20</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
