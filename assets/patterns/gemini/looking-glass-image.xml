<?xml version="1.0"?>
<!-- Castor's panes and ripples, the image of Pollux's. On hard and insane he adds kites that curl in on you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="beats"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="beats">
    <actionRef label="pane"><param>1 + $1*(1 + $1)/2</param><param>34</param></actionRef>
    <actionRef label="ripple"><param>$1</param><param>6</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pane"><param>1 + $1*(1 + $1)/2</param><param>-12</param></actionRef>
    <actionRef label="ripple"><param>$1</param><param>52</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pane"><param>1 + $1*(1 + $1)/2</param><param>16</param></actionRef>
    <actionRef label="ripple"><param>$1</param><param>-30</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <vanish/>
  </action>
  <action label="pause">
    <wait>120/(1 + 0.15*$1 + 0.11*$1*$1) + 27*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- A diamond with $1 bullets to each edge, $2 degrees from straight down. -->
  <action label="pane">
    <fire><direction type="absolute">180 + $2</direction><speed>1.55</speed><bullet/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">5.5/$1</direction><speed type="sequence">0.252/$1</speed><bullet/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">-5.5/$1</direction><speed type="sequence">0.168/$1</speed><bullet/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">-5.5/$1</direction><speed type="sequence">-0.168/$1</speed><bullet/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">5.5/$1</direction><speed type="sequence">-0.252/$1</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <action label="ripple">
    <actionRef label="ring"><param>4 + 6*$1 + 3*$1*$1 - 6*$1*($1 - 1)*(3 - $1)</param><param>$2</param></actionRef>
  </action>
  <!-- A ring of $1, turned by $2 degrees. -->
  <action label="ring">
    <fire><direction type="absolute">180 + $2</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <wait>30</wait>
    <repeat>
      <times>2</times>
      <action>
        <repeat>
          <times>2*$1 - 1</times>
          <action>
            <fire><direction type="aim">50</direction><speed>2.2</speed><bulletRef label="kite:curl"><param>-76</param></bulletRef></fire>
            <fire><direction type="aim">-50</direction><speed>2.2</speed><bulletRef label="kite:curl"><param>76</param></bulletRef></fire>
            <wait>4</wait>
          </action>
        </repeat>
        <wait>680 - 190*$1</wait>
      </action>
    </repeat>
  </action>
  <bullet label="kite:curl">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>80</term></changeDirection>
    </action>
  </bullet>
</bulletml>
