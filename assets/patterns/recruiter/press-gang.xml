<!-- Hooks come down on chains, two and then one. Stay between the two, and leave before they close. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="chain"><param>1</param><param>0.978*(1.07 - 0.2*$rank)</param><param>0.889</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chain"><param>-1</param><param>-0.978*(1.07 - 0.2*$rank)</param><param>0.889</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="chain"><param>1</param><param>0.207*(1.07 - 0.2*$rank)</param><param>0.978</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="chain"><param>1</param><param>0.978*(1.07 - 0.2*$rank)</param><param>0.889</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chain"><param>-1</param><param>-0.978*(1.07 - 0.2*$rank)</param><param>0.889</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="chain"><param>-1</param><param>-0.207*(1.07 - 0.2*$rank)</param><param>0.978</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>125*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <wait>130*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
  <action label="chain">
    <actionRef label="chain ice-orbs"><param>$2+0</param><param>$3-0.581*$6</param><param>$1</param><param>$5+270*$1</param><param>180*$1</param><param>0.1*$6</param><param>0</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-orb:chain"><param>$2+0.101*$1*$6</param><param>$3-0.581*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.082*$6</speed><bulletRef label="ice-orb:chain"><param>$2+0.101*$1*$6</param><param>$3-0.581*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain ice-orbs"><param>$2+0</param><param>$3-0.415*$6</param><param>$1</param><param>$5+90*$1</param><param>180*$1</param><param>0.1*$6</param><param>0</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="ice-orb:chain"><param>$2-0.101*$1*$6</param><param>$3-0.415*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.082*$6</speed><bulletRef label="ice-orb:chain"><param>$2-0.101*$1*$6</param><param>$3-0.415*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain ice-orbs"><param>$2+0</param><param>$3-0.083*$6</param><param>$1</param><param>$5+270*$1</param><param>180*$1</param><param>0.1*$6</param><param>0</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-orb:chain"><param>$2+0.101*$1*$6</param><param>$3-0.083*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.082*$6</speed><bulletRef label="ice-orb:chain"><param>$2+0.101*$1*$6</param><param>$3-0.083*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain ice-orbs"><param>$2+0</param><param>$3+0.083*$6</param><param>$1</param><param>$5+90*$1</param><param>180*$1</param><param>0.1*$6</param><param>0</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="ice-orb:chain"><param>$2-0.101*$1*$6</param><param>$3+0.083*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.082*$6</speed><bulletRef label="ice-orb:chain"><param>$2-0.101*$1*$6</param><param>$3+0.083*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain pellets"><param>$2+0</param><param>$3-0.379*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.258*$6</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.117*$6</speed><bulletRef label="pellet:chain"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain pellets"><param>$2+0</param><param>$3+0.118*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.246*$6</param><param>3.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.363*$6</speed><bulletRef label="pellet:chain"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+287.471*$1</direction><speed type="absolute">0.108*$6</speed><bulletRef label="orb:chain"><param>$2+0.104*$1*$6</param><param>$3+0.424*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="chain orbs"><param>$2-0.041*$1*$6</param><param>$3+0.658*$6</param><param>$1</param><param>$5+21.976*$1</param><param>250*$1</param><param>0.171*$6</param><param>0</param><param>8.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+201.371*$1</direction><speed type="absolute">0.578*$6</speed><bulletRef label="needle:chain"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="chain ice-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-orb:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-orb:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-orb:chain">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>171/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="chain pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:chain">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>171/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="chain orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:chain"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:chain">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>171/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="needle:chain">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>171/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
