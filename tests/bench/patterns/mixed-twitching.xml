<?xml version="1.0"?>
<!-- The same in short bursts, with a command every few ticks.
     Sixty volleys of 64. No two bullets of a volley have the same three numbers. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <actionRef label="volley"/>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
  <action label="volley">
    <actionRef label="sixteen"><param>3</param></actionRef>
    <actionRef label="sixteen"><param>17</param></actionRef>
    <actionRef label="sixteen"><param>8</param></actionRef>
    <actionRef label="sixteen"><param>12</param></actionRef>
  </action>
  <action label="sixteen">
    <actionRef label="four"><param>$1</param><param>11</param></actionRef>
    <actionRef label="four"><param>$1</param><param>2</param></actionRef>
    <actionRef label="four"><param>$1</param><param>19</param></actionRef>
    <actionRef label="four"><param>$1</param><param>6</param></actionRef>
  </action>
  <action label="four">
    <fireRef label="one"><param>$1</param><param>$2</param><param>7</param></fireRef>
    <fireRef label="one"><param>$1</param><param>$2</param><param>14</param></fireRef>
    <fireRef label="one"><param>$1</param><param>$2</param><param>1</param></fireRef>
    <fireRef label="one"><param>$1</param><param>$2</param><param>10</param></fireRef>
  </action>
  <fire label="one">
    <direction type="absolute">$1 * 17 + $2 * 5 + $3</direction>
    <speed>1 + $3 / 10</speed>
    <bulletRef label="scripted"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
  </fire>
  <bullet label="scripted">
    <action>
      <repeat>
        <times>1000</times>
        <action>
          <changeDirection><direction type="aim">$2 - 10</direction><term>2 + $3 / 3</term></changeDirection>
          <changeSpeed><speed>0.5 + $2 / 10</speed><term>2 + $1 / 3</term></changeSpeed>
          <wait>3 + $1 / 2</wait>
          <changeDirection><direction type="relative">$1 * 4 - 40</direction><term>2 + $2 / 3</term></changeDirection>
          <wait>3 + $2 / 3 + $3 / 3</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
