<!-- A lit bomb to one side and its burst to the other, and then a burst down the middle. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="bomb"><param>1</param><param>-1.142*(1.07 - 0.2*$rank)</param><param>0.931</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="burst"><param>1</param><param>1.199*(1.07 - 0.2*$rank)</param><param>0.992</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>190*$1</wait>
    <actionRef label="bomb"><param>-1</param><param>1.142*(1.07 - 0.2*$rank)</param><param>0.931</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="burst"><param>1</param><param>-1.199*(1.07 - 0.2*$rank)</param><param>0.992</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>110*$1</wait>
    <actionRef label="burst"><param>1</param><param>0</param><param>1.116</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>130*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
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
    <wait>170*$1</wait>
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
  <action label="bomb">
    <actionRef label="bomb bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.433*$6</param><param>0</param><param>22.5*$4+0.75</param></actionRef>
    <actionRef label="bomb bolt-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>80*$1</param><param>0.283*$6</param><param>0</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+32.471*$1</direction><speed type="absolute">0.434*$6</speed><bulletRef label="heavy:bomb"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bomb pellets"><param>$2+0.516*$1*$6</param><param>$3-0.398*$6</param><param>$1</param><param>$5+279.162*$1</param><param>90*$1</param><param>0.261*$6</param><param>0</param><param>3.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.083*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.166*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+72*$1</direction><speed type="absolute">0.083*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+72*$1</direction><speed type="absolute">0.166*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+144*$1</direction><speed type="absolute">0.083*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+144*$1</direction><speed type="absolute">0.166*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+216*$1</direction><speed type="absolute">0.083*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+216*$1</direction><speed type="absolute">0.166*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+288*$1</direction><speed type="absolute">0.083*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+288*$1</direction><speed type="absolute">0.166*$6</speed><bulletRef label="pellet:bomb"><param>$2+0.643*$1*$6</param><param>$3-0.677*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bomb bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:bomb">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>120/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>20/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bomb bolt-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-pellet:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-pellet:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-pellet:bomb">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>120/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>20/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="heavy:bomb">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>120/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>20/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bomb pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:bomb"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:bomb">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>120/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>20/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="burst">
    <actionRef label="burst orbs"><param>$2+0</param><param>$3-0.513*$6</param><param>$1</param><param>$5+159.584*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.108*$1*$6</param><param>$3-0.223*$6</param><param>$1</param><param>$5+71.844*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.401*$1*$6</param><param>$3-0.32*$6</param><param>$1</param><param>$5+211.013*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.242*$1*$6</param><param>$3-0.055*$6</param><param>$1</param><param>$5+123.273*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.5*$1*$6</param><param>$3+0.114*$6</param><param>$1</param><param>$5+262.441*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.194*$1*$6</param><param>$3+0.155*$6</param><param>$1</param><param>$5+174.701*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0.222*$1*$6</param><param>$3+0.462*$6</param><param>$1</param><param>$5+313.87*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2+0</param><param>$3+0.248*$6</param><param>$1</param><param>$5+226.13*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.222*$1*$6</param><param>$3+0.462*$6</param><param>$1</param><param>$5+5.299*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.194*$1*$6</param><param>$3+0.155*$6</param><param>$1</param><param>$5+277.559*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.5*$1*$6</param><param>$3+0.114*$6</param><param>$1</param><param>$5+56.727*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.242*$1*$6</param><param>$3-0.055*$6</param><param>$1</param><param>$5+328.987*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.401*$1*$6</param><param>$3-0.32*$6</param><param>$1</param><param>$5+108.156*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="burst orbs"><param>$2-0.108*$1*$6</param><param>$3-0.223*$6</param><param>$1</param><param>$5+20.416*$1</param><param>0</param><param>0</param><param>0.303*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:burst"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="burst orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:burst"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:burst"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:burst">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>123/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:burst">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>123/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
