<?xml version="1.0"?>
<!-- Globes that shatter into rings of shards, which hang and then fall. On hard and insane, prisms slant through them. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="storm"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="storm">
    <actionRef label="throw"><param>$1</param><param>1</param></actionRef>
    <wait>125/(1 + 0.65*$1) + 15*$1*($1 - 1)*(3 - $1)</wait>
    <actionRef label="throw"><param>$1</param><param>-1</param></actionRef>
    <wait>125/(1 + 0.65*$1) + 15*$1*($1 - 1)*(3 - $1)</wait>
    <fire><direction type="aim">0</direction><speed>1.6</speed><bulletRef label="heavy:globe"><param>$1</param><param>20</param></bulletRef></fire>
    <wait>40 - 10*$1</wait>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>30 - 10*$1</wait>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <wait>30</wait>
    <fire><direction type="absolute">130</direction><speed>1.6</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
    <wait>30</wait>
    <fire><direction type="absolute">230</direction><speed>1.6</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- A globe to the side $2, for a time that carries it as far at any level's speed. -->
  <action label="throw">
    <fire><direction type="absolute">180 + $2*(75 + $rand*20)</direction><speed>2.3</speed><bulletRef label="heavy:globe"><param>$1</param><param>(34 + $rand*28)/(0.8 + 0.22*$1)</param></bulletRef></fire>
  </action>
  <!-- It flies for $2 ticks. -->
  <bullet label="heavy:globe">
    <action>
      <wait>$2</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>22</wait>
      <actionRef label="shatter"><param>7 + 4*$1</param><param>0.95/(0.8 + 0.22*$1)</param></actionRef>
      <actionRef label="shatter"><param>2 + 2*$1</param><param>0.45/(0.8 + 0.22*$1)</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- A ring of $1 at speed $2. -->
  <action label="shatter">
    <fire><direction type="absolute">$rand*360</direction><speed>$2</speed><bulletRef label="comet:shard"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bulletRef label="comet:shard"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:shard">
    <action>
      <wait>16</wait>
      <changeSpeed><speed>0.1</speed><term>40</term></changeSpeed>
      <wait>36</wait>
      <changeDirection><direction type="absolute">180</direction><term>16</term></changeDirection>
      <wait>18</wait>
      <changeSpeed><speed>2.15</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
