<!-- Hourglasses, two and then one. Go in between the two, and out round the one. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="hourglass"><param>1</param><param>0.98*(1.07 - 0.2*$rank)</param><param>1.01</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="hourglass"><param>-1</param><param>-0.98*(1.07 - 0.2*$rank)</param><param>1.01</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="hourglass"><param>1</param><param>0</param><param>1.158</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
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
    <wait>80</wait>
    <actionRef label="thread 3"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>160*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.717 + 1.983/(1 + 10.952*$rank)</param></actionRef>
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
  <action label="hourglass">
    <actionRef label="hourglass glass-orbs"><param>$2+0.309*$1*$6</param><param>$3-0.487*$6</param><param>$1</param><param>$5+266.654*$1</param><param>-50*$1</param><param>0.6*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2+0.309*$1*$6</param><param>$3+0.487*$6</param><param>$1</param><param>$5+323.346*$1</param><param>-50*$1</param><param>0.6*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2-0.309*$1*$6</param><param>$3-0.487*$6</param><param>$1</param><param>$5+93.346*$1</param><param>50*$1</param><param>0.6*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="hourglass glass-orbs"><param>$2-0.309*$1*$6</param><param>$3+0.487*$6</param><param>$1</param><param>$5+36.654*$1</param><param>50*$1</param><param>0.6*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="hourglass wax-orbs"><param>$2-0.368*$1*$6</param><param>$3-0.499*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.728*$6</param><param>8.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+36.431*$1</direction><speed type="absolute">0.613*$6</speed><bulletRef label="wax-orb:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-orbs"><param>$2-0.368*$1*$6</param><param>$3+0.499*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.728*$6</param><param>8.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+143.569*$1</direction><speed type="absolute">0.613*$6</speed><bulletRef label="wax-orb:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2-0.154*$1*$6</param><param>$3-0.226*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.305*$6</param><param>4.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+34.38*$1</direction><speed type="absolute">0.27*$6</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:hourglass"><param>$2-0.083*$1*$6</param><param>$3-0.143*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.082*$6</speed><bulletRef label="wax-pellet:hourglass"><param>$2-0.083*$1*$6</param><param>$3-0.143*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+30.256*$1</direction><speed type="absolute">0.163*$6</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2+0</param><param>$3-0.059*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.27*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.211*$6</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hourglass wax-pellets"><param>$2-0.19*$1*$6</param><param>$3+0.368*$6</param><param>$1</param><param>$5+57.995*$1</param><param>0</param><param>0</param><param>0.222*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="hourglass wax-pellets"><param>$2+0</param><param>$3+0.25*$6</param><param>$1</param><param>$5+122.005*$1</param><param>0</param><param>0</param><param>0.222*$6</param><param>3.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+152.7*$1</direction><speed type="absolute">0.41*$6</speed><bulletRef label="wax-pellet:hourglass"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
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
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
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
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
