<?xml version="1.0"?>
<!-- Strands that waver as they fall, like air over hot salt. On hard and insane, a shimmer drifts between them. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="haze"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="haze">
    <actionRef label="curtain"><param>4 + $1 - $1*($1 - 1)*(3 - $1)/2</param><param>3 + 2.7*$1</param><param>$rand*14 - 7</param><param>12 + 4*$1</param></actionRef>
    <actionRef label="glare"><param>$1</param></actionRef>
    <actionRef label="curtain"><param>5 + $1 - $1*($1 - 1)*(3 - $1)/2</param><param>3 + 2.7*$1</param><param>$rand*14 - 7</param><param>-12 - 4*$1</param></actionRef>
    <actionRef label="glare"><param>$1</param></actionRef>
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
        <fire><direction type="absolute">105 + $rand*150</direction><speed>1 + $rand*0.4</speed><bullet label="pellet:"/></fire>
        <wait>58 - 18*$1</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 strands of $2, tilted by $3 degrees, that waver by $4 degrees. -->
  <action label="curtain">
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="absolute">180 + $3 - 75*($1 - 1)/$1</direction><speed>1.75</speed><bulletRef label="waver"><param>$4</param></bulletRef></fire>
        <repeat>
          <times>$1 - 1</times>
          <action>
            <fire><direction type="sequence">150/$1</direction><speed>1.75</speed><bulletRef label="waver"><param>$4</param></bulletRef></fire>
          </action>
        </repeat>
        <wait>8 - $2/4</wait>
      </action>
    </repeat>
  </action>
  <bullet label="waver">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <repeat>
        <times>6</times>
        <action>
          <changeDirection><direction type="relative">-2*$1</direction><term>28</term></changeDirection>
          <wait>28</wait>
          <changeDirection><direction type="relative">2*$1</direction><term>28</term></changeDirection>
          <wait>28</wait>
        </action>
      </repeat>
    </action>
  </bullet>
  <action label="glare">
    <wait>50 - 16*$1 + 15*$1*($1 - 1)*(3 - $1)</wait>
    <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.15</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>100/(1 + 1.8*$1) + 20*$1*($1 - 1)*(3 - $1)</wait>
  </action>
</bulletml>
