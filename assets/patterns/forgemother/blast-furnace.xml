<!-- Flames roll out of the furnace, two and then one. Go in between the two, and out round the one. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="fire"><param>1</param><param>1.113*(1.07 - 0.2*$rank)</param><param>1.077</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="fire"><param>-1</param><param>-1.113*(1.07 - 0.2*$rank)</param><param>1.077</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="fire"><param>1</param><param>0</param><param>1.329</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>110</wait>
    <actionRef label="thread 3"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>220*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
    <fire><direction type="aim">-30</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">30</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-60</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">30</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>300*$1</wait>
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
    <fire><direction type="absolute">10</direction><speed type="absolute">0.8</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>17</times>
      <action>
        <fire><direction type="sequence">20</direction><speed type="absolute">0.8</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>7</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-340</direction><speed type="absolute">0.8</speed><bullet label="pellet:"/></fire>
        <repeat>
          <times>17</times>
          <action>
            <fire><direction type="sequence">20</direction><speed type="absolute">0.8</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>100*$1</wait>
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="fire">
    <actionRef label="fire copper-orbs"><param>$2+0.723*$1*$6</param><param>$3-0.55*$6</param><param>$1</param><param>$5+279.249*$1</param><param>-50*$1</param><param>0.679*$6</param><param>0</param><param>5.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+144.695*$1</direction><speed type="absolute">0.327*$6</speed><bulletRef label="copper-orb:fire"><param>$2+0.009*$1*$6</param><param>$3-0.372*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+124.695*$1</direction><speed type="absolute">0.327*$6</speed><bulletRef label="copper-orb:fire"><param>$2+0.009*$1*$6</param><param>$3-0.372*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="fire copper-orbs"><param>$2-0.579*$1*$6</param><param>$3+0.071*$6</param><param>$1</param><param>$5+68.48*$1</param><param>30*$1</param><param>0.964*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="fire copper-orbs"><param>$2+0</param><param>$3+0.112*$6</param><param>$1</param><param>$5+105*$1</param><param>150*$1</param><param>0.396*$6</param><param>0</param><param>10.1*$4+0.75</param></actionRef>
    <actionRef label="fire copper-orbs"><param>$2+0.285*$1*$6</param><param>$3+0.089*$6</param><param>$1</param><param>$5+259.381*$1</param><param>50*$1</param><param>0.675*$6</param><param>0</param><param>5.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+260.255*$1</direction><speed type="absolute">0.334*$6</speed><bulletRef label="copper-orb:fire"><param>$2+0.09*$1*$6</param><param>$3-0.402*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240.255*$1</direction><speed type="absolute">0.334*$6</speed><bulletRef label="copper-orb:fire"><param>$2+0.09*$1*$6</param><param>$3-0.402*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="fire copper-orbs"><param>$2+0.511*$1*$6</param><param>$3-0.217*$6</param><param>$1</param><param>$5+263.435*$1</param><param>50*$1</param><param>0.636*$6</param><param>0</param><param>5.4*$4+0.75</param></actionRef>
    <actionRef label="fire pellets"><param>$2+0.332*$1*$6</param><param>$3-0.066*$6</param><param>$1</param><param>$5+279.249*$1</param><param>-50*$1</param><param>0.312*$6</param><param>0</param><param>3.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+144.695*$1</direction><speed type="absolute">0.151*$6</speed><bulletRef label="pellet:fire"><param>$2+0.004*$1*$6</param><param>$3+0.016*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="fire pellets"><param>$2-0.266*$1*$6</param><param>$3+0.22*$6</param><param>$1</param><param>$5+68.48*$1</param><param>30*$1</param><param>0.443*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="fire pellets"><param>$2+0</param><param>$3+0.238*$6</param><param>$1</param><param>$5+105*$1</param><param>150*$1</param><param>0.182*$6</param><param>0</param><param>5.4*$4+0.75</param></actionRef>
    <actionRef label="fire pellets"><param>$2+0.131*$1*$6</param><param>$3+0.228*$6</param><param>$1</param><param>$5+259.381*$1</param><param>50*$1</param><param>0.31*$6</param><param>0</param><param>3.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+260.255*$1</direction><speed type="absolute">0.154*$6</speed><bulletRef label="pellet:fire"><param>$2+0.041*$1*$6</param><param>$3+0.002*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="fire pellets"><param>$2+0.235*$1*$6</param><param>$3+0.087*$6</param><param>$1</param><param>$5+263.435*$1</param><param>50*$1</param><param>0.292*$6</param><param>0</param><param>2.9*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="fire copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:fire"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:fire"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:fire">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>141/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="fire pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:fire"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:fire"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:fire">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>141/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
