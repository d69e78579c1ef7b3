<?xml version="1.0"?>
<!-- The bunker throws up trains of burning coal, which arch over and run away downhill. After each fan, one is
     sent at you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fountain"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="fountain">
    <actionRef label="spout"><param>$1</param><param>$rand*16</param></actionRef>
    <actionRef label="express"><param>$1</param></actionRef>
    <actionRef label="spout"><param>$1</param><param>8 + $rand*16</param></actionRef>
    <actionRef label="express"><param>$1</param></actionRef>
  </action>
  <action label="express">
    <repeat>
      <times>2 + 2*$1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>0.8</speed><bulletRef label="comet:runaway"/></fire>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>40/(1 + 7*$1)</wait>
  </action>
  <!-- A fan of trains, carriage by carriage, and a ring of sparks. $2 shifts the fan. -->
  <action label="spout">
    <repeat>
      <times>3 + 1.5*$1</times>
      <action>
        <fire><direction type="absolute">$2 - 62</direction><speed>2.1</speed><bulletRef label="comet:coal"/></fire>
        <repeat>
          <times>4 + 2*$1</times>
          <action>
            <fire><direction type="sequence">100/(4 + 2*$1)</direction><speed>2.1</speed><bulletRef label="comet:coal"/></fire>
          </action>
        </repeat>
        <wait>6 - $1/2</wait>
      </action>
    </repeat>
    <wait>130/(1 + 1.3*$1) + 10*$1*($1 - 1)*(3 - $1)</wait>
    <actionRef label="ring"><param>4 + 3*$1 + 3*$1*$1 - 4*$1*($1 - 1)*(3 - $1)</param><param>1.4</param><param>$rand*360</param></actionRef>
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
  <bullet label="comet:coal">
    <action>
      <accel><vertical>2.6</vertical><term>150</term></accel>
      <changeSpeed><speed>0.7</speed><term>150</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="comet:runaway">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>3.2</speed><term>70</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
