<!-- Forms come in threes. Go between two copies, and find the gap in the next three. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="top copy"><param>1</param><param>-1.172*(1.07 - 0.2*$rank)</param><param>1.046</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>-0.078*(1.07 - 0.2*$rank)</param><param>1.436</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.128*(1.07 - 0.2*$rank)</param><param>1.034</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="top copy"><param>1</param><param>-0.697*(1.07 - 0.2*$rank)</param><param>1.046</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>0.388*(1.07 - 0.2*$rank)</param><param>1.436</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.191*(1.07 - 0.2*$rank)</param><param>1.034</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-24</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
  <action label="top copy">
    <actionRef label="top copy wax-pellets"><param>$2-0.266*$1*$6</param><param>$3-0.38*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.313*$6</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.051*$1*$6</param><param>$3-0.38*$6</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.301*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.266*$1*$6</param><param>$3-0.165*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.538*$6</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.266*$1*$6</param><param>$3+0.38*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.526*$6</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2-0.266*$1*$6</param><param>$3+0.38*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.751*$6</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.069*$6</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1*$6</param><param>$3-0.165*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.069*$6</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1*$6</param><param>$3-0.165*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.248*$6</speed><bulletRef label="wax-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.152*$1*$6</param><param>$3-0.013*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.151*$6</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.152*$1*$6</param><param>$3+0.114*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.188*$6</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.152*$1*$6</param><param>$3+0.241*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.081*$6</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.152*$1*$6</param><param>$3+0.241*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.238*$6</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="top copy wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:top copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>160/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="top copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:top copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>160/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="second copy">
    <actionRef label="second copy copper-pellets"><param>$2-0.326*$1*$6</param><param>$3-0.466*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.382*$6</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.062*$1*$6</param><param>$3-0.466*$6</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.367*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.326*$1*$6</param><param>$3-0.202*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.657*$6</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.326*$1*$6</param><param>$3+0.466*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.642*$6</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2-0.326*$1*$6</param><param>$3+0.466*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.917*$6</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1*$6</param><param>$3-0.373*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.084*$6</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1*$6</param><param>$3-0.373*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1*$6</param><param>$3-0.202*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.084*$6</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1*$6</param><param>$3-0.202*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.303*$6</speed><bulletRef label="copper-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.186*$1*$6</param><param>$3-0.016*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.367*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.184*$6</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.186*$1*$6</param><param>$3+0.14*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.367*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.229*$6</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.186*$1*$6</param><param>$3+0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.099*$6</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.186*$1*$6</param><param>$3+0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.291*$6</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="second copy copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:second copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="second copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:second copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="third copy">
    <actionRef label="third copy plasma-pellets"><param>$2-0.263*$1*$6</param><param>$3-0.376*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.309*$6</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.05*$1*$6</param><param>$3-0.376*$6</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.298*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.263*$1*$6</param><param>$3-0.163*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.532*$6</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.263*$1*$6</param><param>$3+0.376*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.52*$6</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2-0.263*$1*$6</param><param>$3+0.376*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.743*$6</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1*$6</param><param>$3-0.301*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.068*$6</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1*$6</param><param>$3-0.301*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1*$6</param><param>$3-0.163*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.068*$6</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1*$6</param><param>$3-0.163*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.246*$6</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.15*$1*$6</param><param>$3-0.013*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.297*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.149*$6</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.15*$1*$6</param><param>$3+0.113*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.297*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.186*$6</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.15*$1*$6</param><param>$3+0.238*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.08*$6</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.15*$1*$6</param><param>$3+0.238*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.235*$6</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="third copy plasma-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-pellet:third copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="third copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:third copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
