<?xml version="1.0"?>
<!-- Hourglasses, two and then one. Go in between the two, and out round the one. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="hourglass"><param>1</param><param>1.011</param><param>1.146</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="hourglass"><param>-1</param><param>-1.011</param><param>1.146</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="hourglass"><param>1</param><param>0</param><param>1.314</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
    <wait>80</wait>
    <actionRef label="thread 3"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>160*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
  <action label="hourglass">
    <actionRef label="hourglass glass-orbs"><param>$2+0.35*$1</param><param>$3-0.552</param><param>$1</param><param>$5+266.654*$1</param><param>-50*$1</param><param>0.679</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2+0.35*$1</param><param>$3+0.552</param><param>$1</param><param>$5+323.346*$1</param><param>-50*$1</param><param>0.679</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2-0.35*$1</param><param>$3-0.552</param><param>$1</param><param>$5+93.346*$1</param><param>50*$1</param><param>0.679</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2-0.35*$1</param><param>$3+0.552</param><param>$1</param><param>$5+36.654*$1</param><param>50*$1</param><param>0.679</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="hourglass wax-orbs"><param>$2-0.418*$1</param><param>$3-0.566</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.825</param><param>9.2*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+36.431*$1</direction><speed type="absolute">0.694</speed><bulletRef label="wax-orb:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-orbs"><param>$2-0.418*$1</param><param>$3+0.566</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.825</param><param>9.2*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+143.569*$1</direction><speed type="absolute">0.694</speed><bulletRef label="wax-orb:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2-0.175*$1</param><param>$3-0.256</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.346</param><param>4.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+34.38*$1</direction><speed type="absolute">0.306</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2-0.094*$1</param><param>$3-0.162</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.186</param><param>2.4*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+30.256*$1</direction><speed type="absolute">0.185</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2+0</param><param>$3-0.067</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.306</param><param>4.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.239</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2-0.216*$1</param><param>$3+0.418</param><param>$1</param><param>$5+57.995*$1</param><param>0</param><param>0</param><param>0.251</param><param>3.3*$4+0.5</param></actionRef>
    <actionRef label="hourglass wax-pellets"><param>$2+0</param><param>$3+0.283</param><param>$1</param><param>$5+122.005*$1</param><param>0</param><param>0</param><param>0.251</param><param>3.3*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+152.7*$1</direction><speed type="absolute">0.464</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hourglass glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:hourglass">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hourglass wax-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-orb:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-orb:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-orb:hourglass">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hourglass wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:hourglass"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:hourglass">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
