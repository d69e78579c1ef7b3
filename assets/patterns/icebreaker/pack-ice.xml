<?xml version="1.0"?>
<!-- Six-sided floes freeze in staggered rows and drift down. Needles come along the leads between them. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-floes">
    <wait>30</wait>
    <actionRef label="rows"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-needles">
    <wait>10</wait>
    <actionRef label="needles"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <!-- Rows have two floes on easy, four on insane, and three between. -->
  <action label="rows">
    <actionRef label="pair"><param>3 + $1*($1 - 1)*($1 - 2)/6 - (1 - $1)*(2 - $1)*(3 - $1)/6</param><param>1 + ($1 - $1%2)/2</param><param>0.78 + 0.22*$1</param><param>90 + 200/(1 + 5*$1) - 5*$1</param></actionRef>
    <actionRef label="rows"><param>$1</param></actionRef>
  </action>
  <!-- A row of $1 floes and a row that fills its gaps, $4 ticks apart. $2 and $3 are for the floes. -->
  <action label="pair">
    <actionRef label="row"><param>$1</param><param>186/$1</param><param>$2</param><param>$3</param></actionRef>
    <wait>$4</wait>
    <actionRef label="row"><param>$1 - 1</param><param>186/$1</param><param>$2</param><param>$3</param></actionRef>
    <wait>$4</wait>
  </action>
  <!-- The first shot only sets the direction that the floes count from, so that a row can have just one. -->
  <action label="row">
    <fire><direction type="absolute">174 + $rand*12 - $2*($1 + 1)/2</direction><speed>1</speed><bulletRef label="pellet:marker"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">$2</direction><speed>2.4/$4</speed>
          <bulletRef label="heavy:floe"><param>$3</param><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:marker">
    <action>
      <vanish/>
    </action>
  </bullet>
  <!-- A hexagon with 2*$1 burrs to a side. Dividing by $2, the difficulty's speed, keeps its size the same. -->
  <bullet label="heavy:floe">
    <action>
      <wait>50</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire><direction type="absolute">$rand*60</direction><speed>1.8/$2</speed><bulletRef label="burr:ice"/></fire>
      <repeat>
        <times>6</times>
        <action>
          <repeat>
            <times>$1</times>
            <action>
              <fire><direction type="sequence">30/$1</direction><speed type="sequence">-0.24/$1/$2</speed><bulletRef label="burr:ice"/></fire>
            </action>
          </repeat>
          <repeat>
            <times>$1</times>
            <action>
              <fire><direction type="sequence">30/$1</direction><speed type="sequence">0.24/$1/$2</speed><bulletRef label="burr:ice"/></fire>
            </action>
          </repeat>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="burr:ice">
    <action>
      <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
      <wait>38</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.45</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <action label="needles">
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.5</speed><bullet label="needle:"/></fire>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>170 - 38*$1</wait>
    <actionRef label="needles"><param>$1</param></actionRef>
  </action>
</bulletml>
