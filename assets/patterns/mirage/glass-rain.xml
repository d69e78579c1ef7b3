<!-- Cut gems hang, and then fall straight. Leave the column under each while it hangs. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="gem"><param>1</param><param>-1.221*(1.07 - 0.2*$rank)</param><param>1.182</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>65*$1</wait>
    <actionRef label="gem"><param>1</param><param>0.473*(1.07 - 0.2*$rank)</param><param>1.497</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>65*$1</wait>
    <actionRef label="gem"><param>1</param><param>-0.473*(1.07 - 0.2*$rank)</param><param>1.3</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>110*$1</wait>
    <actionRef label="gem"><param>1</param><param>1.221*(1.07 - 0.2*$rank)</param><param>1.182</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>110*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>95</wait>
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
    <wait>190*$1</wait>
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
  <action label="gem">
    <actionRef label="gem glass-orbs"><param>$2+0.221*$1*$6</param><param>$3-0.347*$6</param><param>$1</param><param>$5+137.121*$1</param><param>0</param><param>0</param><param>0.296*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="gem glass-orbs"><param>$2+0.426*$1*$6</param><param>$3-0.126*$6</param><param>$1</param><param>$5+216.87*$1</param><param>0</param><param>0</param><param>0.698*$6</param><param>6.2*$4+0.75</param></actionRef>
    <actionRef label="gem glass-orbs"><param>$2+0</param><param>$3+0.441*$6</param><param>$1</param><param>$5+323.13*$1</param><param>0</param><param>0</param><param>0.698*$6</param><param>6.2*$4+0.75</param></actionRef>
    <actionRef label="gem glass-orbs"><param>$2-0.426*$1*$6</param><param>$3-0.126*$6</param><param>$1</param><param>$5+42.879*$1</param><param>0</param><param>0</param><param>0.296*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="gem glass-orbs"><param>$2-0.221*$1*$6</param><param>$3-0.347*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.434*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="gem pellets"><param>$2-0.315*$1*$6</param><param>$3-0.126*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.621*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+68.199*$1</direction><speed type="absolute">0.334*$6</speed><bulletRef label="pellet:gem"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="gem pellets"><param>$2-0.126*$1*$6</param><param>$3-0.032*$6</param><param>$1</param><param>$5+163.301*$1</param><param>0</param><param>0</param><param>0.324*$6</param><param>3.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+186.34*$1</direction><speed type="absolute">0.281*$6</speed><bulletRef label="pellet:gem"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="gem pellets"><param>$2+0.126*$1*$6</param><param>$3-0.032*$6</param><param>$1</param><param>$5+196.699*$1</param><param>0</param><param>0</param><param>0.324*$6</param><param>3.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+173.66*$1</direction><speed type="absolute">0.281*$6</speed><bulletRef label="pellet:gem"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="gem glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:gem"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:gem"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:gem">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>129/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>35/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="gem pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:gem"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:gem"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:gem">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>129/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>35/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
