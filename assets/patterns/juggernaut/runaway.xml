<!-- Spoked wheels come off, and bowl across the field from each side by turns. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="wheel"><param>1</param><param>1.432*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="wheel"><param>-1</param><param>-1.432*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="wheel"><param>1</param><param>0.43*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="wheel"><param>-1</param><param>-1.432*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="wheel"><param>1</param><param>1.432*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="wheel"><param>-1</param><param>-0.43*(1.07 - 0.2*$rank)</param><param>1.163</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>90</wait>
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
    <wait>180*$1</wait>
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
  <action label="wheel">
    <actionRef label="wheel bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.545*$6</param><param>0</param><param>26.9*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wheel pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0.158*$6</param><param>0.334*$6</param><param>3.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:wheel"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wheel bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:wheel"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:wheel"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:wheel">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>114/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.4*$3</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.504*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wheel pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:wheel"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:wheel"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:wheel">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>114/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.4*$3</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.504*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <bullet label="heavy:wheel">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>114/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.4*$3</horizontal><vertical>1.35</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.504*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
