<?xml version="1.0"?>
<!-- Two runners lay a comb of lances across the field. Then the hammer falls on you as a block, in a shower of
     sparks. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-stroke">
    <actionRef label="stroke"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-shears">
    <actionRef label="shears"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="stroke">
    <actionRef label="comb"><param>$1</param><param>0.5</param></actionRef>
    <wait>70</wait>
    <actionRef label="blow"><param>$1</param></actionRef>
    <wait>60</wait>
    <actionRef label="comb"><param>$1</param><param>1</param></actionRef>
    <wait>70</wait>
    <actionRef label="blow"><param>$1</param></actionRef>
    <wait>44</wait>
    <vanish/>
  </action>
  <!-- The first tooth is $2 of a gap from the middle. -->
  <action label="comb">
    <fire>
      <direction type="absolute">90</direction><speed>2.4/(0.78 + 0.22*$1)</speed>
      <bulletRef label="heavy:runner"><param>34 - 4*$1</param><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction><speed>2.4/(0.78 + 0.22*$1)</speed>
      <bulletRef label="heavy:runner"><param>34 - 4*$1</param><param>$2</param></bulletRef>
    </fire>
  </action>
  <!-- It drops a lance every $1 ticks. -->
  <bullet label="heavy:runner">
    <action>
      <wait>$1*$2</wait>
      <repeat>
        <times>8</times>
        <action>
          <fire><direction type="absolute">180</direction><speed>3.1</speed><bullet label="lance:"/></fire>
          <wait>$1</wait>
        </action>
      </repeat>
    </action>
  </bullet>
  <action label="blow">
    <fire><direction type="absolute">$rand*360</direction><speed>1.5</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>14 + 12*$1 + 2*$1*$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/(14 + 12*$1 + 2*$1*$1)</direction><speed>1.5</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>2 + $1</times>
      <action>
        <fire><direction type="aim">0 - 3*((4 + $1) - 1)/2</direction><speed>2</speed><bulletRef label="comet:head"/></fire>
        <repeat>
          <times>(4 + $1) - 1</times>
          <action>
            <fire><direction type="sequence">3</direction><speed>2</speed><bulletRef label="comet:head"/></fire>
          </action>
        </repeat>
        <wait>5</wait>
      </action>
    </repeat>
    <fire><direction type="absolute">$rand*360</direction><speed>1.1</speed><bullet/></fire>
    <repeat>
      <times>8 + 10*$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/(8 + 10*$1)</direction><speed>1.1</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:head">
    <action>
      <changeSpeed><speed>0.3</speed><term>30</term></changeSpeed>
      <wait>36</wait>
      <changeSpeed><speed>3.4</speed><term>36</term></changeSpeed>
    </action>
  </bullet>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="shears">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <wait>100</wait>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="aim">0 - 30*(2*$1 - 2 - 1)/2</direction><speed>3</speed><bullet label="lance:"/></fire>
        <repeat>
          <times>2*$1 - 2 - 1</times>
          <action>
            <fire><direction type="sequence">30</direction><speed>3</speed><bullet label="lance:"/></fire>
          </action>
        </repeat>
        <wait>150</wait>
      </action>
    </repeat>
  </action>
</bulletml>
