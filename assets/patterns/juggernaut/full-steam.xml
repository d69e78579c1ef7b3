<!-- Locomotives steam across from each side by turns. Let each go by, and step aside for the lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="engine"><param>1</param><param>-0.803*(1.07 - 0.2*$rank)</param><param>1.011</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="engine"><param>-1</param><param>0.803*(1.07 - 0.2*$rank)</param><param>1.011</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>150*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>115</wait>
    <actionRef label="thread 3"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <wait>230*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
  <action label="engine">
    <actionRef label="engine bolt-orbs"><param>$2-0.524*$1*$6</param><param>$3-0.309*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.306*$6</param><param>3.6*$4+0.75</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.214*$1*$6</param><param>$3-0.309*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.2*$6</param><param>2.3*$4+0.75</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.214*$1*$6</param><param>$3-0.107*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.435*$6</param><param>5.1*$4+0.75</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.226*$1*$6</param><param>$3-0.107*$6</param><param>$1</param><param>$5+351.027*$1</param><param>0</param><param>0</param><param>0.226*$6</param><param>2.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="bolt-orb:engine"><param>$2+0.19*$1*$6</param><param>$3-0.333*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.094*$6</speed><bulletRef label="bolt-orb:engine"><param>$2+0.19*$1*$6</param><param>$3-0.333*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="engine bolt-orbs"><param>$2+0.381*$1*$6</param><param>$3-0.333*$6</param><param>$1</param><param>$5+188.973*$1</param><param>0</param><param>0</param><param>0.226*$6</param><param>2.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="bolt-orb:engine"><param>$2+0.345*$1*$6</param><param>$3-0.107*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.071*$6</speed><bulletRef label="bolt-orb:engine"><param>$2+0.345*$1*$6</param><param>$3-0.107*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="engine bolt-orbs"><param>$2+0.488*$1*$6</param><param>$3-0.107*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.259*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2+0.488*$1*$6</param><param>$3+0.155*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.999*$6</param><param>11.7*$4+0.75</param></actionRef>
    <actionRef label="engine bolt-orbs"><param>$2-0.524*$1*$6</param><param>$3+0.155*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.459*$6</param><param>5.4*$4+0.75</param></actionRef>
    <actionRef label="engine orbs"><param>$2-0.333*$1*$6</param><param>$3+0.297*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.141*$6</param><param>0</param><param>10.4*$4+0.75</param></actionRef>
    <actionRef label="engine orbs"><param>$2+0.024*$1*$6</param><param>$3+0.333*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.1*$6</param><param>0</param><param>7.4*$4+0.75</param></actionRef>
    <actionRef label="engine orbs"><param>$2+0.309*$1*$6</param><param>$3+0.333*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.1*$6</param><param>0</param><param>7.4*$4+0.75</param></actionRef>
    <actionRef label="engine pellets"><param>$2+0.214*$1*$6</param><param>$3-0.488*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.071*$6</param><param>0</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="engine pellets"><param>$2-0.024*$1*$6</param><param>$3-0.583*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.106*$6</param><param>0</param><param>9.0*$4+0.75</param></actionRef>
    <actionRef label="engine pellets"><param>$2+0.547*$1*$6</param><param>$3+0.19*$6</param><param>$1</param><param>$5+152.103*$1</param><param>0</param><param>0</param><param>0.226*$6</param><param>3.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+120.964*$1</direction><speed type="absolute">0.754*$6</speed><bulletRef label="pellet:engine"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="engine pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:engine"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:engine">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>170/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
