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
    <actionRef label="fan"><param>3 + $1*($1 - 1)</param><param>40 - 4*$1</param></actionRef>
    <wait>$2</wait>
    <actionRef label="fan"><param>2 + 2*$1</param><param>40 - 4*$1</param></actionRef>
    <wait>$2 - 20</wait>
    <vanish/>
  </action>
  <!-- $1 flames, $2 degrees apart. -->
  <action label="fan">
    <fire>
      <direction type="aim">-$2*($1 - 1)/2</direction><speed>2.4</speed>
      <bulletRef label="comet:flame"><param>2.8</param></bulletRef>
    </fire>
    <actionRef label="flame"/>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$2 + 4.5</direction><speed>2.4</speed>
          <bulletRef label="comet:flame"><param>2.8</param></bulletRef>
        </fire>
        <actionRef label="flame"/>
      </action>
    </repeat>
  </action>
  <!-- The sides and root of a flame whose tip has just been fired. Its last shot is 4.5 degrees short of the tip. -->
  <action label="flame">
    <fire><direction type="sequence">2</direction><speed>2.24</speed><bulletRef label="comet:flame"><param>2.72</param></bulletRef></fire>
    <fire>
      <direction type="sequence">-4</direction><speed>2.24</speed>
      <bulletRef label="comet:flame"><param>2.72</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.5</direction><speed>2.06</speed>
      <bulletRef label="comet:flame"><param>2.63</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-9</direction><speed>2.06</speed>
      <bulletRef label="comet:flame"><param>2.63</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">11.5</direction><speed>1.87</speed>
      <bulletRef label="comet:flame"><param>2.54</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-14</direction><speed>1.87</speed>
      <bulletRef label="comet:flame"><param>2.54</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">14.5</direction><speed>1.68</speed>
      <bulletRef label="comet:flame"><param>2.44</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-15</direction><speed>1.68</speed>
      <bulletRef label="comet:flame"><param>2.44</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">12</direction><speed>1.52</speed>
      <bulletRef label="comet:flame"><param>2.36</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-9</direction><speed>1.52</speed>
      <bulletRef label="comet:flame"><param>2.36</param></bulletRef>
    </fire>
  </action>
  <!-- It slows as the furnace draws breath, and is then blown out at speed $1. -->
  <bullet label="comet:flame">
    <action>
      <changeSpeed><speed>0.1</speed><term>100</term></changeSpeed>
      <wait>108</wait>
      <changeSpeed><speed>$1</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
  <action label="embers">
    <fire><direction type="absolute">$rand*360</direction><speed>1.3</speed><bulletRef label="kite:ember"/></fire>
    <repeat>
      <times>4 + 20*$1 + 6*$1*$1</times>
      <action>
        <fire><direction type="sequence">137.5</direction><speed>1.3</speed><bulletRef label="kite:ember"/></fire>
        <wait>(380 - 70*$1)/(4 + 20*$1 + 6*$1*$1)</wait>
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
    <fire><direction type="aim">0 - 24*((2*$1 - 1) - 1)/2</direction><speed>3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>(2*$1 - 1) - 1</times>
      <action>
        <fire><direction type="sequence">24</direction><speed>3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
