<!-- Sailing ships tack across the field, with round shot between them. Pass astern of each. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="ship"><param>1</param><param>-0.957*(1.07 - 0.2*$rank)</param><param>1.122</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>185*$1</wait>
    <actionRef label="ship"><param>-1</param><param>0.957*(1.07 - 0.2*$rank)</param><param>1.122</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>185*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>200</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="absolute">168</direction><speed type="absolute">1.1</speed><bullet label="heavy:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">1.1</speed><bullet label="heavy:"/></fire>
      </action>
    </repeat>
    <wait>350*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>150</wait>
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
    <wait>300*$1</wait>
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
  <action label="ship">
    <actionRef label="ship flare-orbs"><param>$2-0.515*$1*$6</param><param>$3+0.185*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>1.016*$6</param><param>10.8*$4+0.75</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2+0.515*$1*$6</param><param>$3+0.185*$6</param><param>$1</param><param>$5+217.405*$1</param><param>0</param><param>0</param><param>0.279*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2+0.343*$1*$6</param><param>$3+0.409*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.704*$6</param><param>7.4*$4+0.75</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2-0.37*$1*$6</param><param>$3+0.409*$6</param><param>$1</param><param>$5+327.095*$1</param><param>0</param><param>0</param><param>0.264*$6</param><param>2.8*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.053*$1*$6</param><param>$3-0.515*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.573*$6</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.053*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.378*$6</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.436*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+326.611*$1</param><param>0</param><param>0</param><param>0.687*$6</param><param>7.3*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.079*$1*$6</param><param>$3-0.37*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.43*$6</param><param>4.6*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.079*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.326*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.409*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+37.147*$1</param><param>0</param><param>0</param><param>0.539*$6</param><param>5.7*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="ship flare-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-orb:ship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>153/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="ship orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:ship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>153/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
