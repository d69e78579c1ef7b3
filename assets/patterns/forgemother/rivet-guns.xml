<!-- Spanners and nuts, while seams of rivets bounce off the sides. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="spanner"><param>1</param><param>-0.79*(1.07 - 0.2*$rank)</param><param>1.152</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="nut"><param>1</param><param>1.101*(1.07 - 0.2*$rank)</param><param>1.305</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="spanner"><param>-1</param><param>0.79*(1.07 - 0.2*$rank)</param><param>1.152</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="nut"><param>1</param><param>-1.101*(1.07 - 0.2*$rank)</param><param>1.305</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>150</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="absolute">125</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>4</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire><direction type="sequence">110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>300*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>95</wait>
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
    <wait>190*$1</wait>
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
  <action label="spanner">
    <actionRef label="spanner copper-orbs"><param>$2+0.24*$1*$6</param><param>$3-0.648*$6</param><param>$1</param><param>$5+208*$1</param><param>0</param><param>0</param><param>0.221*$6</param><param>2.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+118*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-orb:spanner"><param>$2+0.135*$1*$6</param><param>$3-0.45*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+118*$1</direction><speed type="absolute">0.091*$6</speed><bulletRef label="copper-orb:spanner"><param>$2+0.135*$1*$6</param><param>$3-0.45*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="spanner copper-orbs"><param>$2+0.298*$1*$6</param><param>$3-0.364*$6</param><param>$1</param><param>$5+28*$1</param><param>0</param><param>0</param><param>0.221*$6</param><param>2.3*$4+0.75</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.221*$1*$6</param><param>$3-0.407*$6</param><param>$1</param><param>$5+49.685*$1</param><param>140*$1</param><param>0.235*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.181*$1*$6</param><param>$3-0.172*$6</param><param>$1</param><param>$5+208*$1</param><param>0</param><param>0</param><param>0.78*$6</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2-0.26*$1*$6</param><param>$3+0.488*$6</param><param>$1</param><param>$5+118*$1</param><param>180*$1</param><param>0.078*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2-0.329*$1*$6</param><param>$3+0.451*$6</param><param>$1</param><param>$5+28*$1</param><param>0</param><param>0</param><param>0.78*$6</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.214*$1*$6</param><param>$3-0.411*$6</param><param>$1</param><param>$5+226.315*$1</param><param>140*$1</param><param>0.235*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="spanner copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:spanner"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:spanner"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:spanner">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>154/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="nut">
    <actionRef label="nut orbs"><param>$2+0</param><param>$3-0.342*$6</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0.297*$1*$6</param><param>$3-0.171*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0.297*$1*$6</param><param>$3+0.171*$6</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0</param><param>$3+0.342*$6</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut orbs"><param>$2-0.297*$1*$6</param><param>$3+0.171*$6</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut orbs"><param>$2-0.297*$1*$6</param><param>$3-0.171*$6</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.337*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="nut pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.136*$6</param><param>0</param><param>8.5*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="nut orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:nut">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>125/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="nut pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:nut">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>125/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
