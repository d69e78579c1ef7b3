<!-- A six-leaved rose turns as it comes, with a chip of glass beside it. Keep to the chip's side. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.73 + 2.57/(1 + 15.714*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="rose"><param>1</param><param>-0.751*(1.07 - 0.2*$rank)</param><param>1.126</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chip"><param>1</param><param>1.364*(1.07 - 0.2*$rank)</param><param>1.24</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>200*$1</wait>
    <actionRef label="rose"><param>-1</param><param>0.751*(1.07 - 0.2*$rank)</param><param>1.126</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chip"><param>1</param><param>-1.364*(1.07 - 0.2*$rank)</param><param>1.24</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>200*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.73 + 2.57/(1 + 15.714*$rank)</param></actionRef>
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
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.73 + 2.57/(1 + 15.714*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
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
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 4"><param>0.73 + 2.57/(1 + 15.714*$rank)</param></actionRef>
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
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>75</wait>
    <actionRef label="thread 5"><param>0.73 + 2.57/(1 + 15.714*$rank)</param></actionRef>
  </action>
  <action label="thread 5">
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
    <actionRef label="thread 5"><param>$1</param></actionRef>
  </action>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="rose">
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+9*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+13.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+18*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+19*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+351*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+346.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+342*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+341*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+69*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+73.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+78*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+79*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+51*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+46.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+42*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+41*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+120*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+129*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+133.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+138*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+139*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+120*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+111*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+106.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+102*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+101*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+189*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+193.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+198*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+199*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+171*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+166.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+162*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+161*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+249*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+253.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+258*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+259*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+231*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+226.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+222*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+221*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+309*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+313.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+318*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+319*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0.714*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+291*$1</direction><speed type="absolute">0.633*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+286.5*$1</direction><speed type="absolute">0.539*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+282*$1</direction><speed type="absolute">0.444*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+281*$1</direction><speed type="absolute">0.343*$6</speed><bulletRef label="glass-orb:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="rose orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.162*$6</param><param>0</param><param>10.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:rose"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="glass-orb:rose">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.386*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="rose orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:rose"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:rose"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:rose">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.386*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <bullet label="heavy:rose">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.386*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="chip">
    <actionRef label="chip pellets"><param>$2+0</param><param>$3-0.248*$6</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.345*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="chip pellets"><param>$2+0.248*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+225*$1</param><param>0</param><param>0</param><param>0.345*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="chip pellets"><param>$2+0</param><param>$3+0.248*$6</param><param>$1</param><param>$5+315*$1</param><param>0</param><param>0</param><param>0.345*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="chip pellets"><param>$2-0.248*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+45*$1</param><param>0</param><param>0</param><param>0.345*$6</param><param>3.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:chip"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="chip pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:chip"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:chip"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:chip">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>123/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="glass-orb:chip">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>123/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
