<?xml version="1.0"?>
<!-- Pollux's panes, ripples and needles. Its waits must match those of looking-glass-image.xml. -->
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
    <actionRef label="dart"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pane"><param>1 + $1*(1 + $1)/2</param><param>-12</param></actionRef>
    <actionRef label="ripple"><param>$1</param><param>52</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="dart"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="pane"><param>1 + $1*(1 + $1)/2</param><param>16</param></actionRef>
    <actionRef label="ripple"><param>$1</param><param>-30</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <actionRef label="dart"><param>$1</param></actionRef>
    <actionRef label="pause"><param>$1</param></actionRef>
    <vanish/>
  </action>
  <action label="pause">
    <wait>120/(1 + 0.15*$1 + 0.11*$1*$1) + 27*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- A diamond with $1 bullets to each edge, $2 degrees from straight down. -->
  <action label="pane">
    <fire><direction type="absolute">180 - $2</direction><speed>1.55</speed><bullet/></fire>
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
    <fire><direction type="absolute">180 - $2</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>1.3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <action label="dart">
    <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.15</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
