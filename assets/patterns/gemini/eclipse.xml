<!-- A crescent moon slides over a rayed sun. Pass on the moon's side, and step aside for the lance. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="eclipse"><param>1</param><param>0.647*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="eclipse"><param>-1</param><param>-0.647*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="eclipse"><param>1</param><param>0.194*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="eclipse"><param>-1</param><param>-0.647*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="eclipse"><param>1</param><param>0.647*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="eclipse"><param>-1</param><param>-0.194*(1.07 - 0.2*$rank)</param><param>1.165</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>125</wait>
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
    <wait>250*$1</wait>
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
  <action label="eclipse">
    <actionRef label="eclipse glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+30*$1</param><param>-240*$1</param><param>0.384*$6</param><param>0</param><param>17.3*$4+0.75</param></actionRef>
    <actionRef label="eclipse glass-orbs"><param>$2+0.351*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+205*$1</param><param>130*$1</param><param>0.367*$6</param><param>0</param><param>9.0*$4+0.75</param></actionRef>
    <actionRef label="eclipse orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+42*$1</param><param>106*$1</param><param>0.383*$6</param><param>0</param><param>7.7*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+20*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+48*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+76*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+132*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="eclipse pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+160*$1</param><param>0</param><param>0.46*$6</param><param>0.23*$6</param><param>2.9*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="eclipse glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:eclipse">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="eclipse orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:eclipse">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="eclipse pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:eclipse"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:eclipse">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
