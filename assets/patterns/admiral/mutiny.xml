<?xml version="1.0"?>
<!-- A rank of kites wheels away as if to leave, halts, and turns its coat: it closes on you as needles.
     Prisms come back off the sides. It is thin, to leave room for the copies' own fire.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-ranks">
    <actionRef label="ranks"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-prisms">
    <actionRef label="prisms"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="ranks">
    <actionRef label="rank"><param>$1</param><param>1</param></actionRef>
    <wait>110/(1 + 0.8*$1)</wait>
    <actionRef label="rank"><param>$1</param><param>-1</param></actionRef>
    <wait>110/(1 + 0.8*$1) - 10</wait>
  </action>
  <!-- It leaves to the right if $2 is 1. -->
  <action label="rank">
    <fire><direction type="absolute">180 - 10*$2 - 70/(3 + 6*$1)*((3 + 6*$1) - 1)/2</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="kite:mutineer"><param>$2</param></bulletRef></fire>
    <repeat>
      <times>(3 + 6*$1) - 1</times>
      <action>
        <fire><direction type="sequence">70/(3 + 6*$1)</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="kite:mutineer"><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:mutineer">
    <action>
      <changeDirection><direction type="sequence">-1.5*$1</direction><term>80</term></changeDirection>
      <wait>60</wait>
      <changeSpeed><speed>0.2</speed><term>24</term></changeSpeed>
      <wait>36</wait>
      <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
      <vanish/>
    </action>
  </bullet>
  <action label="prisms">
    <wait>30</wait>
    <actionRef label="spray"><param>$1</param><param>2 + $1</param><param>124 + $rand*8</param></actionRef>
    <wait>50 - 16*$1</wait>
    <actionRef label="spray"><param>$1</param><param>2 + $1</param><param>228 + $rand*8</param></actionRef>
  </action>
  <!-- $2 short streams of prisms, centred on $3. -->
  <action label="spray">
    <repeat>
      <times>1 + 2*$1</times>
      <action>
        <fire><direction type="absolute">$3 - 50/$2*($2 - 1)/2</direction><speed>2.4</speed><bullet label="prism:"/></fire>
        <repeat>
          <times>$2 - 1</times>
          <action>
            <fire><direction type="sequence">50/$2</direction><speed>2.4</speed><bullet label="prism:"/></fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
</bulletml>
