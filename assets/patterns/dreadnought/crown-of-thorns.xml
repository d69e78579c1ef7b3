<?xml version="1.0"?>
<!-- A crown gathers round the core and wheels outward, and petals open through it. Slip between the petals. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bloom"><param>$rank*3.4 - $rank*3.4%1</param><param>1</param></actionRef>
    <actionRef label="bloom"><param>$rank*3.4 - $rank*3.4%1</param><param>-1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="bloom">
    <actionRef label="crown"><param>5 + 8*$1 + 2*$1*$1</param><param>38*$2</param></actionRef>
    <wait>40</wait>
    <actionRef label="petals">
      <param>2 + $1</param>
      <param>2 + $1</param>
      <param>54 - 8*$1</param>
      <param>180 + 10*$2</param>
    </actionRef>
    <wait>80 - 14*$1</wait>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
    <wait>40 + 220*(1-$1)*(2-$1)*(3-$1)/6 + 60*$1*(2-$1)*(3-$1)/2 + 20*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- $1 petals, $3 degrees apart and centred on $4. Each is outlined by six strokes of $2 bullets, and ends where it began. -->
  <action label="petals">
    <fire><direction type="absolute">$4 - $3*($1+1)/2</direction><speed>1.35</speed><bullet><action><vanish/></action></bullet></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">$3</direction><speed type="sequence">0.4</speed><bullet label="orb:"/></fire>
        <fire><direction type="sequence">0</direction><speed type="sequence">-0.4</speed><bullet><action><vanish/></action></bullet></fire>
        <actionRef label="stroke"><param>$2</param><param>$3*0.2</param><param>0.2</param></actionRef>
        <actionRef label="stroke"><param>$2</param><param>-$3*0.03</param><param>0.38</param></actionRef>
        <actionRef label="stroke"><param>$2</param><param>-$3*0.17</param><param>0.37</param></actionRef>
        <actionRef label="stroke"><param>$2</param><param>-$3*0.17</param><param>-0.37</param></actionRef>
        <actionRef label="stroke"><param>$2</param><param>-$3*0.03</param><param>-0.38</param></actionRef>
        <actionRef label="stroke"><param>$2</param><param>$3*0.2</param><param>-0.2</param></actionRef>
      </action>
    </repeat>
  </action>
  <!-- $1 bullets, over which the direction changes by $2 and the speed by $3. -->
  <action label="stroke">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">$2/$1</direction><speed type="sequence">$3/$1</speed><bullet label="orb:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 thorns that wheel by $2 degrees. -->
  <action label="crown">
    <fire><direction type="absolute">$rand*360</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>2.2</speed><bulletRef label="thorn"><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="thorn">
    <action>
      <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="relative">$1</direction><term>50</term></changeDirection>
      <changeSpeed><speed>1.9</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
