<?xml version="1.0"?>
<!-- A row of bolts slides out and drops as a comb of lances. Then the hammer falls on you as a block, in a ring of
     sparks. Dividing a speed by 0.78 + 0.22 times the level undoes the difficulty's, so that distances hold. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-stroke">
    <actionRef label="stroke"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. The second comb leans, and on hard and insane it leans both
       ways. -->
  <action label="stroke">
    <actionRef label="comb"><param>3 + $1</param><param>2.4/(0.78 + 0.22*$1)</param><param>0</param><param>0</param></actionRef>
    <wait>190 - 28*$1</wait>
    <actionRef label="blow"><param>$1</param></actionRef>
    <wait>40</wait>
    <actionRef label="comb"><param>3 + $1</param><param>2.4/(0.78 + 0.22*$1)</param><param>14</param><param>$1</param></actionRef>
    <wait>190 - 28*$1</wait>
    <actionRef label="blow"><param>$1</param></actionRef>
    <wait>20</wait>
  </action>
  <!-- $1 bolts to each side, the furthest at speed $2. Their lances lean inward by $3 degrees. $4 is the level. -->
  <action label="comb">
    <fire>
      <direction type="absolute">90</direction><speed>$2</speed>
      <bulletRef label="burr:bolt"><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="absolute">90</direction><speed type="sequence">-$2/($1 - 0.5)</speed>
          <bulletRef label="burr:bolt"><param>$3</param><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">270</direction><speed>$2</speed>
      <bulletRef label="burr:bolt"><param>-$3</param><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="absolute">270</direction><speed type="sequence">-$2/($1 - 0.5)</speed>
          <bulletRef label="burr:bolt"><param>-$3</param><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <!-- Each lance counts from the direction before it, so the first leans by $1 and a second by minus $1. -->
  <bullet label="burr:bolt">
    <action>
      <wait>74</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>24</wait>
      <changeDirection><direction type="absolute">180 + 3*$1</direction><term>1</term></changeDirection>
      <repeat>
        <times>1 + $2/2</times>
        <action>
          <fire><direction type="sequence">-2*$1</direction><speed>3.1</speed><bullet label="lance:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <!-- The block is raised for a moment before it falls. -->
  <action label="blow">
    <actionRef label="ring-of-pellets"><param>8 + 12*$1 + $1*$1</param><param>$rand*360</param><param>1.5</param></actionRef>
    <repeat>
      <times>2 + $1</times>
      <action>
        <actionRef label="fan-of-heads"><param>3 + $1</param><param>3</param><param>2</param></actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <actionRef label="ring-of-shots"><param>4 + 8*$1 + $1*$1</param><param>$rand*360</param><param>1.2</param></actionRef>
  </action>
  <bullet label="comet:head">
    <action>
      <changeSpeed><speed>0.3</speed><term>30</term></changeSpeed>
      <wait>36</wait>
      <changeSpeed><speed>2.8</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 of them at speed $3, the first heading $2. -->
  <action label="ring-of-pellets">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-heads">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bulletRef label="comet:head"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="comet:head"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them at speed $3, the first heading $2. -->
  <action label="ring-of-shots">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
