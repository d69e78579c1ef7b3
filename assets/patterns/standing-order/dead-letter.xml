<?xml version="1.0"?>
<!-- Sealed letters slide in from each side by turns. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="letter"><param>1</param><param>-1.036</param><param>1.343</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>-1</param><param>1.036</param><param>1.343</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>110*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>95</wait>
    <actionRef label="thread 3"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">-13</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>190*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
    <fire><direction type="aim">-24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-48</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 5">
    <fire><direction type="aim">-30</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">20</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-60</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">20</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 5"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="letter">
    <actionRef label="letter glass-orbs"><param>$2-0.533*$1</param><param>$3-0.521</param><param>$1</param><param>$5+102*$1</param><param>0</param><param>0</param><param>1.24</param><param>12.1*$4+0.5</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2+0.699*$1</param><param>$3-0.26</param><param>$1</param><param>$5+192*$1</param><param>0</param><param>0</param><param>0.786</param><param>7.7*$4+0.5</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2+0.533*$1</param><param>$3+0.521</param><param>$1</param><param>$5+282*$1</param><param>0</param><param>0</param><param>1.24</param><param>12.1*$4+0.5</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2-0.699*$1</param><param>$3+0.26</param><param>$1</param><param>$5+12*$1</param><param>0</param><param>0</param><param>0.786</param><param>7.7*$4+0.5</param></actionRef>
    <actionRef label="letter glass-pellets"><param>$2-0.459*$1</param><param>$3-0.427</param><param>$1</param><param>$5+140.928*$1</param><param>0</param><param>0</param><param>0.505</param><param>5.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+282*$1</direction><speed type="absolute">0.136</speed><bulletRef label="glass-pellet:letter"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="letter glass-pellets"><param>$2+0.593*$1</param><param>$3-0.204</param><param>$1</param><param>$5+243.072*$1</param><param>0</param><param>0</param><param>0.505</param><param>5.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+102*$1</direction><speed type="absolute">0.136</speed><bulletRef label="glass-pellet:letter"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="letter wax-pellets"><param>$2-0.016*$1</param><param>$3+0.075</param><param>$1</param><param>$5+12*$1</param><param>360*$1</param><param>0.113</param><param>0</param><param>8.2*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+12*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-orb:letter"><param>$2-0.016*$1</param><param>$3+0.075</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>132/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.3*$3</horizontal><vertical>1.45</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>132/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.3*$3</horizontal><vertical>1.45</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>132/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.3*$3</horizontal><vertical>1.45</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="wax-orb:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>132/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.3*$3</horizontal><vertical>1.45</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
