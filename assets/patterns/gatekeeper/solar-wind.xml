<!-- Comets are blown left and right in pairs. Sit between two, and drift with the wind. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="comet"><param>1</param><param>-1.33*(1.07 - 0.2*$rank)</param><param>1.017</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>40*$1</wait>
    <actionRef label="comet"><param>1</param><param>-0.352*(1.07 - 0.2*$rank)</param><param>1.174</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="comet"><param>-1</param><param>1.33*(1.07 - 0.2*$rank)</param><param>1.017</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>40*$1</wait>
    <actionRef label="comet"><param>-1</param><param>0.352*(1.07 - 0.2*$rank)</param><param>1.174</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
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
  <action label="comet">
    <actionRef label="comet plasma-orbs"><param>$2+0.099*$1*$6</param><param>$3+0.427*$6</param><param>$1</param><param>$5+347*$1</param><param>360*$1</param><param>0.231*$6</param><param>0</param><param>13.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+142.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.067*$1*$6</param><param>$3+0.29*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+101.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.132*$1*$6</param><param>$3+0.374*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+232.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.236*$1*$6</param><param>$3+0.395*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+191.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.152*$1*$6</param><param>$3+0.46*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+322.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.13*$1*$6</param><param>$3+0.564*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+281.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.065*$1*$6</param><param>$3+0.48*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+52.378*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2-0.039*$1*$6</param><param>$3+0.459*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+11.622*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:comet"><param>$2+0.045*$1*$6</param><param>$3+0.394*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2+0.021*$1*$6</param><param>$3+0.091*$6</param><param>$1</param><param>$5+347*$1</param><param>0</param><param>0</param><param>0.817*$6</param><param>8.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+347*$1</direction><speed type="absolute">1.156*$6</speed><bulletRef label="flare-pellet:comet"><param>$2+0.099*$1*$6</param><param>$3+0.427*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2-0.121*$1*$6</param><param>$3+0.172*$6</param><param>$1</param><param>$5+337.754*$1</param><param>0</param><param>0</param><param>0.671*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+331.667*$1</direction><speed type="absolute">0.99*$6</speed><bulletRef label="flare-pellet:comet"><param>$2+0.099*$1*$6</param><param>$3+0.427*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="comet flare-pellets"><param>$2+0.184*$1*$6</param><param>$3+0.102*$6</param><param>$1</param><param>$5+356.246*$1</param><param>0</param><param>0</param><param>0.671*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+2.333*$1</direction><speed type="absolute">0.99*$6</speed><bulletRef label="flare-pellet:comet"><param>$2+0.099*$1*$6</param><param>$3+0.427*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="comet plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="pellet:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="comet flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:comet"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:comet">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
