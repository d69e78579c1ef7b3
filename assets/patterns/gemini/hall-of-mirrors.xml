<?xml version="1.0"?>
<!-- Strings of prisms fold back off both walls into a lattice of rooms. On hard and insane, burrs hang in them. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="hall"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="hall">
    <actionRef label="walls"><param>$1</param><param>62 + $rand*6</param></actionRef>
    <actionRef label="caller"><param>$1</param></actionRef>
    <actionRef label="walls"><param>$1</param><param>52 + $rand*6</param></actionRef>
    <actionRef label="caller"><param>$1</param></actionRef>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <repeat>
      <times>99</times>
      <action>
        <fire><direction type="absolute">120 + $rand*120</direction><speed>1.8 + $rand*1.2</speed><bulletRef label="burr:lamp"/></fire>
        <wait>109 - 32*$1</wait>
      </action>
    </repeat>
  </action>
  <!-- Strings to both sides, the flattest $2 degrees from straight down. -->
  <action label="walls">
    <actionRef label="side"><param>3 + $1/3 - $1/3%1</param><param>$2</param><param>1</param><param>2 + 2*$1</param></actionRef>
    <actionRef label="side"><param>3 + $1/3 - $1/3%1</param><param>$2</param><param>-1</param><param>2 + 2*$1</param></actionRef>
  </action>
  <!-- $1 strings, from $2 degrees on the side $3 inwards, of a prism and $4 more. -->
  <action label="side">
    <fire><direction type="absolute">180 + $2*$3</direction><speed>1.75</speed><bullet/></fire>
    <repeat>
      <times>$4</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.5/$4</speed><bullet/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">-$3*60/$1</direction><speed>1.75</speed><bullet/></fire>
        <repeat>
          <times>$4</times>
          <action>
            <fire><direction type="sequence">0</direction><speed type="sequence">0.5/$4</speed><bullet/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- The first wait is only on easy. -->
  <action label="caller">
    <wait>50*(1 - $1)</wait>
    <wait>125/(1 + 0.9*$1)</wait>
    <fire><direction type="aim">-15</direction><speed>2.3</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">15</direction><speed>2.3</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>115/(1 + 0.9*$1) + 45*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <bullet label="burr:lamp">
    <action>
      <changeSpeed><speed>0</speed><term>90</term></changeSpeed>
      <wait>130</wait>
      <changeSpeed><speed>1.6</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
