<?xml version="1.0"?>
<!-- Flights in arrowhead take off to each side and bank across the field, while lances mark a runway round you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-flights">
    <actionRef label="flights"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-runway">
    <actionRef label="runway"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-crosswind">
    <actionRef label="crosswind"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="flights">
    <actionRef label="flight"><param>100 + $rand*14</param><param>95</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <actionRef label="flight"><param>260 - $rand*14</param><param>-95</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <actionRef label="flight"><param>135 + $rand*14</param><param>75</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <actionRef label="flight"><param>225 - $rand*14</param><param>-75</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <actionRef label="flight"><param>118 + $rand*14</param><param>45</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <actionRef label="flight"><param>242 - $rand*14</param><param>-45</param><param>2 + $1 + $1*$1/2</param></actionRef>
    <wait>50 - 9*$1</wait>
    <vanish/>
  </action>
  <!-- A leader that sets off at $1 and banks by $2, with $3 ranks behind it. -->
  <action label="flight">
    <fire><direction type="absolute">$1</direction><speed>2</speed><bulletRef label="kite:plane"><param>$2</param></bulletRef></fire>
    <repeat>
      <times>$3</times>
      <action>
        <fire>
          <direction type="sequence">2.6</direction><speed type="sequence">-0.07</speed>
          <bulletRef label="kite:plane"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">$1 - 2.6</direction><speed>1.93</speed>
      <bulletRef label="kite:plane"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>$3 - 1</times>
      <action>
        <fire>
          <direction type="sequence">-2.6</direction><speed type="sequence">-0.07</speed>
          <bulletRef label="kite:plane"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="kite:plane">
    <action>
      <wait>36</wait>
      <changeDirection><direction type="relative">$1</direction><term>70</term></changeDirection>
    </action>
  </bullet>
  <action label="runway">
    <wait>20</wait>
    <actionRef label="fan-of-lances"><param>2</param><param>26</param><param>3</param></actionRef>
    <wait>70</wait>
    <repeat>
      <times>3 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="needle:"/></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="crosswind">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <repeat>
      <times>3</times>
      <action>
        <actionRef label="ring-of-pellets"><param>10*$1</param><param>$rand*360</param><param>1.2</param></actionRef>
        <wait>44</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-lances">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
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
</bulletml>
