<?xml version="1.0"?>
<!-- Warships bear down with their guns run out, two and then one. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="warship"><param>1</param><param>1.107*(1.09 - 0.3*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="warship"><param>-1</param><param>-1.107*(1.09 - 0.3*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>130*$1</wait>
    <actionRef label="warship"><param>1</param><param>0</param><param>1.275</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>130*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>110*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>105</wait>
    <actionRef label="thread 3"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">-11</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">22</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>210*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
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
  <action label="top6">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>75</wait>
    <actionRef label="thread 6"><param>0.261 + 2.339/(1 + 5.741*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
    <fire><direction type="absolute">11.25</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>15</times>
      <action>
        <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>6</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-337.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
        <repeat>
          <times>15</times>
          <action>
            <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="warship">
    <actionRef label="warship plasma-orbs"><param>$2-0.161*$1</param><param>$3-0.523</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.318</param><param>3.3*$4+0.75</param></actionRef>
    <actionRef label="warship plasma-orbs"><param>$2-1.298*$1</param><param>$3-0.166</param><param>$1</param><param>$5+76.227*$1</param><param>44*$1</param><param>1.482</param><param>0</param><param>11.9*$4+0.75</param></actionRef>
    <actionRef label="warship plasma-orbs"><param>$2+1.298*$1</param><param>$3-0.166</param><param>$1</param><param>$5+239.773*$1</param><param>44*$1</param><param>1.482</param><param>0</param><param>11.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3-0.349</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3-0.349</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.526</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3-0.349</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3-0.349</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+310.914*$1</direction><speed type="absolute">0.526</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.344</speed><bulletRef label="orb:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3-0.094</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3-0.094</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+76.866*$1</direction><speed type="absolute">0.408</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3-0.094</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3-0.094</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+283.134*$1</direction><speed type="absolute">0.408</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.093</speed><bulletRef label="orb:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3+0.161</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2+0.255*$1</param><param>$3+0.161</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.428</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3+0.161</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.073</speed><bulletRef label="flare-pellet:warship"><param>$2-0.255*$1</param><param>$3+0.161</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+248.199*$1</direction><speed type="absolute">0.428</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.159</speed><bulletRef label="orb:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="warship plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="flare-pellet:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
