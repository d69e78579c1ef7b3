<?xml version="1.0"?>
<!-- Burrs are flung out, hang, and fall back in. The near ring grazes the station and escapes as comets.
     The far arc stops behind you, so it passes twice.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-horizon">
    <actionRef label="horizon"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-disc">
    <actionRef label="disc"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-jet">
    <actionRef label="jet"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="horizon">
    <actionRef label="near"><param>$1</param><param>11 + 17*$1</param></actionRef>
    <wait>40</wait>
    <actionRef label="far"><param>$1</param><param>3 + 6*$1</param></actionRef>
    <wait>210/(1 + 0.64*$1)</wait>
  </action>
  <!-- A ring of $2. -->
  <action label="near">
    <fire><direction type="absolute">$rand*360</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="burr:near"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>$2 - 1</times>
      <action>
        <fire><direction type="sequence">360/$2</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="burr:near"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="burr:near">
    <action>
      <wait>58</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>64</wait>
      <changeDirection><direction type="relative">166</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.4/(0.78 + 0.22*$1)</speed><term>90</term></changeSpeed>
      <wait>112</wait>
      <fire><direction type="relative">0</direction><speed>1.7</speed><bulletRef label="comet:escaping"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="comet:escaping">
    <action>
      <wait>10</wait>
      <changeSpeed><speed>3</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <!-- An arc of $2. -->
  <action label="far">
    <fire><direction type="absolute">174 + $rand*12 - 84/$2*($2 - 1)/2</direction><speed>2.6</speed><bulletRef label="burr:far"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>$2 - 1</times>
      <action>
        <fire><direction type="sequence">84/$2</direction><speed>2.6</speed><bulletRef label="burr:far"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="burr:far">
    <action>
      <wait>150/(0.78 + 0.22*$1) - 20</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>80</wait>
      <changeDirection><direction type="relative">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.4/(0.78 + 0.22*$1)</speed><term>120</term></changeSpeed>
      <wait>215</wait>
      <vanish/>
    </action>
  </bullet>
  <action label="jet">
    <wait>70</wait>
    <repeat>
      <times>1 + 6*$1 - $1*$1</times>
      <action>
        <fire><direction type="aim">($rand - 0.5)*22</direction><speed>3.1</speed><bullet label="needle:"/></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
  <!-- Arms of pellets wind out of the station, starting on you. -->
  <action label="disc">
    <fire><direction type="aim">0</direction><speed>2</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>5 + 4*$1</times>
      <action>
        <repeat>
          <times>2 + $1</times>
          <action>
            <fire><direction type="sequence">(360 + 76/(5 + 4*$1))/(2 + $1)</direction><speed>2</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
        <wait>(160 - 24*$1)/(5 + 4*$1)</wait>
      </action>
    </repeat>
  </action>
</bulletml>
