<?xml version="1.0"?>
<!-- Comets are blown left and right in pairs. Sit between two, and drift with the wind. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="comet"><param>1</param><param>-1.424</param><param>1.089</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>40*$1</wait>
    <actionRef label="comet"><param>1</param><param>-0.251</param><param>1.256</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="comet"><param>-1</param><param>1.424</param><param>1.089</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>40*$1</wait>
    <actionRef label="comet"><param>-1</param><param>0.251</param><param>1.256</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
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
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 4"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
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
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="comet">
    <actionRef label="comet plasma-orbs"><param>$2+0.176*$1</param><param>$3+0.435</param><param>$1</param><param>$5+338*$1</param><param>360*$1</param><param>0.247</param><param>0</param><param>14.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+133.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.119*$1</param><param>$3+0.295</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+92.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.202*$1</param><param>$3+0.373</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+223.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.315*$1</param><param>$3+0.378</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+182.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.237*$1</param><param>$3+0.461</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+313.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.232*$1</param><param>$3+0.575</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+272.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.15*$1</param><param>$3+0.497</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+43.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.036*$1</param><param>$3+0.491</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+2.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.114*$1</param><param>$3+0.409</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2+0.038*$1</param><param>$3+0.093</param><param>$1</param><param>$5+338*$1</param><param>0</param><param>0</param><param>0.873</param><param>9.2*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+338*$1</direction><speed type="absolute">1.236</speed><bulletRef label="flare-pellet:comet"><param>$2+0.176*$1</param><param>$3+0.435</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2-0.099*$1</param><param>$3+0.203</param><param>$1</param><param>$5+328.754*$1</param><param>0</param><param>0</param><param>0.718</param><param>7.6*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+322.667*$1</direction><speed type="absolute">1.059</speed><bulletRef label="flare-pellet:comet"><param>$2+0.176*$1</param><param>$3+0.435</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2+0.212*$1</param><param>$3+0.077</param><param>$1</param><param>$5+347.246*$1</param><param>0</param><param>0</param><param>0.718</param><param>7.6*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+353.333*$1</direction><speed type="absolute">1.059</speed><bulletRef label="flare-pellet:comet"><param>$2+0.176*$1</param><param>$3+0.435</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="comet plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>121/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.55*$3</horizontal><vertical>1.5</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="pellet:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>121/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.55*$3</horizontal><vertical>1.5</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="comet flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>121/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.55*$3</horizontal><vertical>1.5</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
