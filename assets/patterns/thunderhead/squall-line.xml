<!-- Rain clouds blow in from each side by turns. Keep to windward. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="squall"><param>1</param><param>0.847*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>-1</param><param>-0.847*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>1</param><param>0.254*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>-1</param><param>-0.847*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>1</param><param>0.847*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>-1</param><param>-0.254*(1.07 - 0.2*$rank)</param><param>1.13</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <wait>150*$1</wait>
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
  <action label="squall">
    <actionRef label="squall orbs"><param>$2-0.321*$1*$6</param><param>$3-0.135*$6</param><param>$1</param><param>$5+197.804*$1</param><param>170*$1</param><param>0.14*$6</param><param>0</param><param>4.6*$4+0.75</param></actionRef>
    <actionRef label="squall orbs"><param>$2-0.07*$1*$6</param><param>$3-0.199*$6</param><param>$1</param><param>$5+288.48*$1</param><param>130*$1</param><param>0.241*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.228*$1*$6</param><param>$3-0.188*$6</param><param>$1</param><param>$5+326.801*$1</param><param>110*$1</param><param>0.163*$6</param><param>0</param><param>3.5*$4+0.75</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.353*$1*$6</param><param>$3-0.115*$6</param><param>$1</param><param>$5+18.18*$1</param><param>150*$1</param><param>0.116*$6</param><param>0</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.377*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.731*$6</param><param>8.1*$4+0.75</param></actionRef>
    <actionRef label="squall bolt-pellets"><param>$2-0.289*$1*$6</param><param>$3+0.126*$6</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+220.855*$1</direction><speed type="absolute">0.606*$6</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2-0.088*$1*$6</param><param>$3+0.126*$6</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+203.385*$1</direction><speed type="absolute">0.5*$6</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2+0.113*$1*$6</param><param>$3+0.126*$6</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.459*$6</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2+0.314*$1*$6</param><param>$3+0.126*$6</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+156.615*$1</direction><speed type="absolute">0.5*$6</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="squall orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:squall">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>161/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.2*$3</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="squall bolt-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-pellet:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-pellet:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-pellet:squall">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>161/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.2*$3</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
