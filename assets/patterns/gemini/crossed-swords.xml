<!-- Pairs of crossed swords, to left and right by turns. Go round their points, and watch for the lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="swords"><param>1</param><param>-1.061*(1.07 - 0.2*$rank)</param><param>0.9</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="swords"><param>1</param><param>0.161*(1.07 - 0.2*$rank)</param><param>0.9</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>100</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-15</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">30</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>200*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
  <action label="swords">
    <actionRef label="swords glass-orbs"><param>$2+0.252*$1*$6</param><param>$3-0.228*$6</param><param>$1</param><param>$5+218*$1</param><param>0</param><param>0</param><param>0.825*$6</param><param>9.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+240.249*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2-0.263*$1*$6</param><param>$3+0.431*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240.249*$1</direction><speed type="absolute">0.075*$6</speed><bulletRef label="glass-orb:swords"><param>$2-0.263*$1*$6</param><param>$3+0.431*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+15.751*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2-0.396*$1*$6</param><param>$3+0.507*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+15.751*$1</direction><speed type="absolute">0.075*$6</speed><bulletRef label="glass-orb:swords"><param>$2-0.396*$1*$6</param><param>$3+0.507*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="swords glass-orbs"><param>$2-0.354*$1*$6</param><param>$3+0.36*$6</param><param>$1</param><param>$5+38*$1</param><param>0</param><param>0</param><param>0.825*$6</param><param>9.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+128*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2+0.16*$1*$6</param><param>$3-0.299*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="swords orbs"><param>$2+0.073*$1*$6</param><param>$3-0.449*$6</param><param>$1</param><param>$5+128*$1</param><param>0</param><param>0</param><param>0.432*$6</param><param>4.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+66.74*$1</direction><speed type="absolute">0.449*$6</speed><bulletRef label="orb:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+38*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:swords"><param>$2+0.301*$1*$6</param><param>$3-0.385*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+38*$1</direction><speed type="absolute">0.61*$6</speed><bulletRef label="orb:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+38*$1</direction><speed type="absolute">0.724*$6</speed><bulletRef label="heavy:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="swords glass-orbs"><param>$2-0.252*$1*$6</param><param>$3-0.228*$6</param><param>$1</param><param>$5+142*$1</param><param>0</param><param>0</param><param>0.825*$6</param><param>9.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+119.751*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2+0.263*$1*$6</param><param>$3+0.431*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+119.751*$1</direction><speed type="absolute">0.075*$6</speed><bulletRef label="glass-orb:swords"><param>$2+0.263*$1*$6</param><param>$3+0.431*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+344.249*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2+0.396*$1*$6</param><param>$3+0.507*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+344.249*$1</direction><speed type="absolute">0.075*$6</speed><bulletRef label="glass-orb:swords"><param>$2+0.396*$1*$6</param><param>$3+0.507*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="swords glass-orbs"><param>$2+0.354*$1*$6</param><param>$3+0.36*$6</param><param>$1</param><param>$5+322*$1</param><param>0</param><param>0</param><param>0.825*$6</param><param>9.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+232*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-orb:swords"><param>$2-0.16*$1*$6</param><param>$3-0.299*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="swords orbs"><param>$2-0.073*$1*$6</param><param>$3-0.449*$6</param><param>$1</param><param>$5+232*$1</param><param>0</param><param>0</param><param>0.432*$6</param><param>4.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+293.26*$1</direction><speed type="absolute">0.449*$6</speed><bulletRef label="orb:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+322*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:swords"><param>$2-0.301*$1*$6</param><param>$3-0.385*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+322*$1</direction><speed type="absolute">0.61*$6</speed><bulletRef label="orb:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+322*$1</direction><speed type="absolute">0.724*$6</speed><bulletRef label="heavy:swords"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="swords glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:swords"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:swords"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:swords">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="swords orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:swords"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:swords"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:swords">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:swords">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
