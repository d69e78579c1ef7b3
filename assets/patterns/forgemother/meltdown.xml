<?xml version="1.0"?>
<!-- The bare core throws off pinwheels of fire, while wheels of lances sweep round it, first one way and then the
     other. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wheels">
    <actionRef label="wheels"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-arms">
    <actionRef label="arms"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-slag">
    <actionRef label="slag"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="wheels">
    <wait>20</wait>
    <actionRef label="wheel"><param>30 - 15*$1 + 3*$1*$1</param><param>1</param></actionRef>
    <wait>50</wait>
    <actionRef label="fan-of-needles"><param>2 + 3*$1</param><param>9</param><param>2.4</param></actionRef>
    <wait>50</wait>
    <actionRef label="wheel"><param>30 - 15*$1 + 3*$1*$1</param><param>-1</param></actionRef>
    <wait>50</wait>
    <actionRef label="fan-of-needles"><param>2 + 3*$1</param><param>9</param><param>2.4</param></actionRef>
    <wait>10</wait>
    <vanish/>
  </action>
  <!-- Opposite lances, $1 degrees apart, for half a turn in the direction $2. -->
  <action label="wheel">
    <fire><direction type="absolute">180 - $2*(90 - $rand*$1)</direction><speed>3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>180/$1</times>
      <action>
        <fire><direction type="sequence">180</direction><speed>3</speed><bullet label="lance:"/></fire>
        <wait>$1/2.4</wait>
        <fire><direction type="sequence">180 + $2*$1</direction><speed>3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
  <action label="arms">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="pinwheel"><param>3 + 2*$1</param><param>1 + 4*$1</param></actionRef>
        <wait>80</wait>
        <actionRef label="backwheel"><param>3 + 2*$1</param><param>1 + 4*$1</param></actionRef>
        <wait>80</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 curved blades, each of $2 bullets behind its tip. -->
  <action label="pinwheel">
    <fire><direction type="absolute">$rand*360</direction><speed>2</speed><bulletRef label="kite:blade"/></fire>
    <actionRef label="blade"><param>$2</param></actionRef>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1 - 24</direction><speed>2</speed><bulletRef label="kite:blade"/></fire>
        <actionRef label="blade"><param>$2</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="blade">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">24/$1</direction><speed type="sequence">-0.6/$1</speed><bulletRef label="kite:blade"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:blade">
    <action>
      <changeDirection><direction type="relative">-50</direction><term>130</term></changeDirection>
    </action>
  </bullet>
  <!-- The same, curved the other way and flying straight. -->
  <action label="backwheel">
    <fire><direction type="absolute">$rand*360</direction><speed>2</speed><bullet/></fire>
    <actionRef label="backblade"><param>$2</param></actionRef>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1 + 24</direction><speed>2</speed><bullet/></fire>
        <actionRef label="backblade"><param>$2</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="backblade">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">-24/$1</direction><speed type="sequence">-0.6/$1</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="slag">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <repeat>
      <times>2</times>
      <action>
        <wait>60</wait>
        <fire><direction type="aim">0</direction><speed>2</speed><bulletRef label="heavy:slag"><param>$1</param></bulletRef></fire>
        <wait>90</wait>
      </action>
    </repeat>
  </action>
  <bullet label="heavy:slag">
    <action>
      <changeSpeed><speed>0.3</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <actionRef label="ring-of-orbs"><param>6*$1</param><param>0</param><param>1.6</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-needles">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them at speed $3, the first $2 degrees from you. -->
  <action label="ring-of-orbs">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet label="orb:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
