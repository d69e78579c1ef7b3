<?xml version="1.0"?>
<!-- The furnace breathes out a fan of flames, one of them at you, and then another into the gaps. Embers wheel
     between. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-breath">
    <actionRef label="pace"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-embers">
    <actionRef label="embers"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-tuyeres">
    <actionRef label="tuyeres"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="pace">
    <actionRef label="breath"><param>$1</param><param>104 + 8*(3 - $1)*(3 - $1)*(3 - $1)</param></actionRef>
  </action>
  <!-- Two fans, $2 ticks apart. -->
  <action label="breath">
    <actionRef label="fan"><param>3 + $1*($1 - 1)</param><param>38 - 2*$1</param></actionRef>
    <wait>$2</wait>
    <actionRef label="fan"><param>2 + 2*$1</param><param>38 - 2*$1</param></actionRef>
    <wait>$2 - 20</wait>
    <vanish/>
  </action>
  <!-- $1 flames, $2 degrees apart. -->
  <action label="fan">
    <fire>
      <direction type="aim">-$2*($1 - 1)/2</direction><speed>2.4</speed>
      <bulletRef label="comet:flame"><param>2.4</param></bulletRef>
    </fire>
    <actionRef label="flame"/>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$2 + 4.5</direction><speed>2.4</speed>
          <bulletRef label="comet:flame"><param>2.4</param></bulletRef>
        </fire>
        <actionRef label="flame"/>
      </action>
    </repeat>
  </action>
  <!-- The sides of a flame whose tip has just been fired. Its last shot is 4.5 degrees short of the tip. -->
  <action label="flame">
    <actionRef label="sides"><param>2</param><param>4</param><param>2.24</param></actionRef>
    <actionRef label="sides"><param>6.5</param><param>9</param><param>2.06</param></actionRef>
    <actionRef label="sides"><param>11.5</param><param>14</param><param>1.87</param></actionRef>
    <actionRef label="sides"><param>14.5</param><param>15</param><param>1.68</param></actionRef>
    <actionRef label="sides"><param>12</param><param>9</param><param>1.52</param></actionRef>
  </action>
  <!-- One bullet $1 degrees on from the last, and one $2 back from that, at speed $3. -->
  <action label="sides">
    <fire><direction type="sequence">$1</direction><speed>$3</speed><bulletRef label="comet:flame"><param>$3</param></bulletRef></fire>
    <fire><direction type="sequence">-$2</direction><speed>$3</speed><bulletRef label="comet:flame"><param>$3</param></bulletRef></fire>
  </action>
  <!-- It slows as the furnace draws breath, and is then blown out. $1 is the speed that it set off at. -->
  <bullet label="comet:flame">
    <action>
      <changeSpeed><speed>0.1</speed><term>100</term></changeSpeed>
      <wait>108</wait>
      <changeSpeed><speed>1.6 + $1/2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
  <!-- The golden angle spreads them evenly, however many there are. -->
  <action label="embers">
    <fire><direction type="absolute">$rand*360</direction><speed>1.3</speed><bulletRef label="kite:ember"/></fire>
    <repeat>
      <times>4 + 24*$1 + 2*$1*$1</times>
      <action>
        <fire><direction type="sequence">137.5</direction><speed>1.3</speed><bulletRef label="kite:ember"/></fire>
        <wait>(380 - 70*$1)/(4 + 24*$1 + 2*$1*$1)</wait>
      </action>
    </repeat>
  </action>
  <bullet label="kite:ember">
    <action>
      <changeDirection><direction type="relative">50</direction><term>120</term></changeDirection>
    </action>
  </bullet>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="tuyeres">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <wait>50</wait>
    <actionRef label="fan-of-lances"><param>2*$1 - 1</param><param>24</param><param>3</param></actionRef>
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
</bulletml>
