<?xml version="1.0"?>
<!-- The furnace breathes out a flower of flames, one of them at you, and then another into the gaps. Embers wheel
     between. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-breath">
    <actionRef label="breath"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-embers">
    <actionRef label="embers"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-tuyeres">
    <actionRef label="tuyeres"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="breath">
    <actionRef label="flower"><param>4 + 3*$1 + $1*$1/3 - $1*$1/3%1</param><param>0</param></actionRef>
    <wait>100 - 15*$1</wait>
    <actionRef label="flower"><param>4 + 3*$1 + $1*$1/3 - $1*$1/3%1</param><param>0.5</param></actionRef>
    <wait>84 - 15*$1</wait>
    <vanish/>
  </action>
  <!-- $1 flames, turned by the share $2 of the gap between them. -->
  <action label="flower">
    <fire>
      <direction type="aim">360/$1*$2</direction><speed>2.4</speed>
      <bulletRef label="comet:flame"><param>2.9</param></bulletRef>
    </fire>
    <actionRef label="flame"/>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction><speed>2.4</speed>
          <bulletRef label="comet:flame"><param>2.9</param></bulletRef>
        </fire>
        <actionRef label="flame"/>
      </action>
    </repeat>
  </action>
  <!-- The sides and root of a flame whose tip has just been fired. It ends pointing as it began. -->
  <action label="flame">
    <fire><direction type="sequence">2</direction><speed>2.25</speed><bulletRef label="comet:flame"><param>2.72</param></bulletRef></fire>
    <fire>
      <direction type="sequence">-4</direction><speed>2.25</speed>
      <bulletRef label="comet:flame"><param>2.72</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.5</direction><speed>2.09</speed>
      <bulletRef label="comet:flame"><param>2.52</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-9</direction><speed>2.09</speed>
      <bulletRef label="comet:flame"><param>2.52</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">11.5</direction><speed>1.9</speed>
      <bulletRef label="comet:flame"><param>2.3</param></bulletRef>
    </fire>
    <fire><direction type="sequence">-14</direction><speed>1.9</speed><bulletRef label="comet:flame"><param>2.3</param></bulletRef></fire>
    <fire>
      <direction type="sequence">14.5</direction><speed>1.72</speed>
      <bulletRef label="comet:flame"><param>2.08</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-15</direction><speed>1.72</speed>
      <bulletRef label="comet:flame"><param>2.08</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">12.5</direction><speed>1.57</speed>
      <bulletRef label="comet:flame"><param>1.9</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-10</direction><speed>1.57</speed>
      <bulletRef label="comet:flame"><param>1.9</param></bulletRef>
    </fire>
    <fire><direction type="sequence">5</direction><speed>1.49</speed><bulletRef label="comet:flame"><param>1.8</param></bulletRef></fire>
  </action>
  <!-- It slows as the furnace draws breath, and is then blown out at speed $1. -->
  <bullet label="comet:flame">
    <action>
      <changeSpeed><speed>$1*0.1</speed><term>50</term></changeSpeed>
      <wait>56</wait>
      <changeSpeed><speed>$1</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <action label="embers">
    <fire><direction type="absolute">$rand*360</direction><speed>1.2</speed><bulletRef label="kite:ember"/></fire>
    <repeat>
      <times>12 + 18*$1</times>
      <action>
        <fire><direction type="sequence">137.5</direction><speed>1.2</speed><bulletRef label="kite:ember"/></fire>
        <wait>(184 - 30*$1)/(12 + 18*$1)</wait>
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
    <fire><direction type="aim">0 - 24*(2*$1 - 1 - 1)/2</direction><speed>3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2*$1 - 1 - 1</times>
      <action>
        <fire><direction type="sequence">24</direction><speed>3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
