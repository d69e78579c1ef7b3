<!-- Hazard trefoils wheel down each side by turns, under a fan of lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="trefoil"><param>1</param><param>-0.877*(1.07 - 0.2*$rank)</param><param>1.181</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>160*$1</wait>
    <actionRef label="trefoil"><param>-1</param><param>0.877*(1.07 - 0.2*$rank)</param><param>1.181</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>160*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>95</wait>
    <actionRef label="thread 2"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-28</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">28</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>190*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>105</wait>
    <actionRef label="thread 3"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <wait>210*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
  <action label="trefoil">
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.18*$6</param><param>0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>60*$1</param><param>0.551*$6</param><param>0</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0.551*$6</param><param>-0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+30*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+14*$1</param><param>40*$1</param><param>0.312*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+10*$1</param><param>46*$1</param><param>0.431*$6</param><param>0</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0.18*$6</param><param>0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>60*$1</param><param>0.551*$6</param><param>0</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.551*$6</param><param>-0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+150*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+134*$1</param><param>40*$1</param><param>0.312*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+130*$1</param><param>46*$1</param><param>0.431*$6</param><param>0</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0.18*$6</param><param>0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>60*$1</param><param>0.551*$6</param><param>0</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="trefoil copper-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0.551*$6</param><param>-0.372*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.18*$6</speed><bulletRef label="copper-orb:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+254*$1</param><param>40*$1</param><param>0.312*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="trefoil pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+250*$1</param><param>46*$1</param><param>0.431*$6</param><param>0</param><param>4.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:trefoil"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="trefoil copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:trefoil"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:trefoil"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:trefoil">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.381*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="trefoil pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:trefoil"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:trefoil"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:trefoil">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.381*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <bullet label="heavy:trefoil">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.381*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
