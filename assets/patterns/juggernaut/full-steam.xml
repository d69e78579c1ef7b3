<?xml version="1.0"?>
<!-- Locomotives steam across from each side by turns. Let each go by, and step aside for the lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="engine"><param>1</param><param>-0.812</param><param>1.15</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="engine"><param>-1</param><param>0.812</param><param>1.15</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>150*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>115</wait>
    <actionRef label="thread 3"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>230*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
  <action label="engine">
    <actionRef label="engine bolt-orbs"><param>$2-0.595*$1</param><param>$3-0.352</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.347</param><param>3.9*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.244*$1</param><param>$3-0.352</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.227</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.244*$1</param><param>$3-0.122</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.494</param><param>5.5*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.257*$1</param><param>$3-0.122</param><param>$1</param><param>$5+351.027*$1</param><param>0</param><param>0</param><param>0.257</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.217*$1</param><param>$3-0.379</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.433*$1</param><param>$3-0.379</param><param>$1</param><param>$5+188.973*$1</param><param>0</param><param>0</param><param>0.257</param><param>2.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="bolt-orb:engine"><param>$2+0.392*$1</param><param>$3-0.122</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.08</speed><bulletRef label="bolt-orb:engine"><param>$2+0.392*$1</param><param>$3-0.122</param><param>$1</param></bulletRef></fire>
    <actionRef label="engine bolt-orbs"><param>$2+0.555*$1</param><param>$3-0.122</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.294</param><param>3.3*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.555*$1</param><param>$3+0.176</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>1.135</param><param>12.6*$4+0.5</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.595*$1</param><param>$3+0.176</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.521</param><param>5.8*$4+0.5</param></actionRef>
    <actionRef label="engine orbs"><param>$2-0.379*$1</param><param>$3+0.338</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.16</param><param>0</param><param>11.2*$4+0.5</param></actionRef>
    <actionRef label="engine orbs"><param>$2+0.027*$1</param><param>$3+0.379</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.113</param><param>0</param><param>7.9*$4+0.5</param></actionRef>
    <actionRef label="engine orbs"><param>$2+0.352*$1</param><param>$3+0.379</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.113</param><param>0</param><param>7.9*$4+0.5</param></actionRef>
    <actionRef label="engine pellets"><param>$2+0.244*$1</param><param>$3-0.555</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.08</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="engine pellets"><param>$2-0.027*$1</param><param>$3-0.663</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.12</param><param>0</param><param>9.8*$4+0.5</param></actionRef>
    <actionRef label="engine pellets"><param>$2+0.623*$1</param><param>$3+0.217</param><param>$1</param><param>$5+152.103*$1</param><param>0</param><param>0</param><param>0.257</param><param>3.3*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+120.964*$1</direction><speed type="absolute">0.856</speed><bulletRef label="pellet:engine"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
