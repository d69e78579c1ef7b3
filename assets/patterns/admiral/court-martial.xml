<!-- The scales of justice come down on each side by turns, and the bench fires lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="scales"><param>1</param><param>-0.885*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="scales"><param>-1</param><param>0.885*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="scales"><param>1</param><param>-0.266*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="scales"><param>-1</param><param>0.885*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="scales"><param>1</param><param>-0.885*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="scales"><param>-1</param><param>0.266*(1.07 - 0.2*$rank)</param><param>1.213</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>80</wait>
    <actionRef label="thread 3"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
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
    <wait>160*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.7 + 1.6/(1 + 7.778*$rank)</param></actionRef>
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
  <action label="scales">
    <actionRef label="scales glass-pellets"><param>$2+0.301*$1*$6</param><param>$3+0.123*$6</param><param>$1</param><param>$5+19.44*$1</param><param>0</param><param>0</param><param>0.397*$6</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="scales glass-pellets"><param>$2+0.435*$1*$6</param><param>$3-0.256*$6</param><param>$1</param><param>$5+160.56*$1</param><param>0</param><param>0</param><param>0.397*$6</param><param>4.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+102.171*$1</direction><speed type="absolute">0.574*$6</speed><bulletRef label="glass-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales orbs"><param>$2+0.435*$1*$6</param><param>$3+0.094*$6</param><param>$1</param><param>$5+245*$1</param><param>-130*$1</param><param>0.17*$6</param><param>0</param><param>4.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+105.803*$1</direction><speed type="absolute">0.606*$6</speed><bulletRef label="orb:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:scales"><param>$2+0.368*$1*$6</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.066*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2+0.368*$1*$6</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+115.017*$1</direction><speed type="absolute">0.546*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales plasma-pellets"><param>$2+0.067*$1*$6</param><param>$3-0.245*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.572*$6</param><param>7.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.337*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales glass-pellets"><param>$2-0.301*$1*$6</param><param>$3+0.123*$6</param><param>$1</param><param>$5+340.56*$1</param><param>0</param><param>0</param><param>0.397*$6</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="scales glass-pellets"><param>$2-0.435*$1*$6</param><param>$3-0.256*$6</param><param>$1</param><param>$5+199.44*$1</param><param>0</param><param>0</param><param>0.397*$6</param><param>4.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+257.829*$1</direction><speed type="absolute">0.574*$6</speed><bulletRef label="glass-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales orbs"><param>$2-0.435*$1*$6</param><param>$3+0.094*$6</param><param>$1</param><param>$5+115*$1</param><param>130*$1</param><param>0.17*$6</param><param>0</param><param>4.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+254.197*$1</direction><speed type="absolute">0.606*$6</speed><bulletRef label="orb:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:scales"><param>$2-0.368*$1*$6</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.066*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2-0.368*$1*$6</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+244.983*$1</direction><speed type="absolute">0.546*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales plasma-pellets"><param>$2-0.067*$1*$6</param><param>$3-0.245*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.572*$6</param><param>7.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+191.31*$1</direction><speed type="absolute">0.337*$6</speed><bulletRef label="plasma-pellet:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales plasma-orbs"><param>$2-0.435*$1*$6</param><param>$3-0.323*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.858*$6</param><param>9.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+53.366*$1</direction><speed type="absolute">0.535*$6</speed><bulletRef label="plasma-orb:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales plasma-orbs"><param>$2+0</param><param>$3-0.256*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.594*$6</param><param>6.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.341*$6</speed><bulletRef label="plasma-orb:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="scales plasma-orbs"><param>$2-0.19*$1*$6</param><param>$3+0.412*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.374*$6</param><param>4.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+155.323*$1</direction><speed type="absolute">0.448*$6</speed><bulletRef label="plasma-orb:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.429*$6</speed><bulletRef label="heavy:scales"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="scales glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:scales">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>155/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="scales orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:scales">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>155/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="scales plasma-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-pellet:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-pellet:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-pellet:scales">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>155/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="scales plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:scales"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:scales">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>155/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:scales">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>155/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
