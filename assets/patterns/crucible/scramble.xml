<!-- Aeroplanes take off in a vee, and lances mark the runway. Fly between two wingtips. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="leader"><param>1</param><param>0</param><param>1.471</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>40*$1</wait>
    <actionRef label="wingman"><param>1</param><param>1.282*(1.07 - 0.2*$rank)</param><param>1.099</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="wingman"><param>-1</param><param>-1.282*(1.07 - 0.2*$rank)</param><param>1.099</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>170*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>120</wait>
    <actionRef label="thread 2"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-13</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>240*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>110</wait>
    <actionRef label="thread 3"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <wait>220*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
  <action label="leader">
    <actionRef label="leader copper-pellets"><param>$2+0</param><param>$3-0.456*$6</param><param>$1</param><param>$5+70.346*$1</param><param>0</param><param>0</param><param>0.215*$6</param><param>2.4*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2+0.206*$1*$6</param><param>$3-0.529*$6</param><param>$1</param><param>$5+214.16*$1</param><param>0</param><param>0</param><param>0.245*$6</param><param>2.7*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2+0.066*$1*$6</param><param>$3-0.324*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.232*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2+0.066*$1*$6</param><param>$3-0.088*$6</param><param>$1</param><param>$5+67.457*$1</param><param>0</param><param>0</param><param>0.416*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:leader"><param>$2+0.456*$1*$6</param><param>$3-0.25*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="leader copper-pellets"><param>$2+0.456*$1*$6</param><param>$3-0.132*$6</param><param>$1</param><param>$5+225.546*$1</param><param>0</param><param>0</param><param>0.538*$6</param><param>5.9*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2+0.066*$1*$6</param><param>$3+0.25*$6</param><param>$1</param><param>$5+192.095*$1</param><param>0</param><param>0</param><param>0.311*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2+0</param><param>$3+0.559*$6</param><param>$1</param><param>$5+347.905*$1</param><param>0</param><param>0</param><param>0.311*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2-0.066*$1*$6</param><param>$3+0.25*$6</param><param>$1</param><param>$5+314.454*$1</param><param>0</param><param>0</param><param>0.538*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:leader"><param>$2-0.456*$1*$6</param><param>$3-0.132*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="leader copper-pellets"><param>$2-0.456*$1*$6</param><param>$3-0.25*$6</param><param>$1</param><param>$5+112.543*$1</param><param>0</param><param>0</param><param>0.416*$6</param><param>4.6*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2-0.066*$1*$6</param><param>$3-0.088*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.232*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2-0.066*$1*$6</param><param>$3-0.324*$6</param><param>$1</param><param>$5+325.84*$1</param><param>0</param><param>0</param><param>0.245*$6</param><param>2.7*$4+0.75</param></actionRef>
    <actionRef label="leader copper-pellets"><param>$2-0.206*$1*$6</param><param>$3-0.529*$6</param><param>$1</param><param>$5+109.654*$1</param><param>0</param><param>0</param><param>0.215*$6</param><param>2.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.217*$6</speed><bulletRef label="orb:leader"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="leader copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:leader"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:leader"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:leader">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:leader">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="wingman">
    <fire><direction type="absolute">$5+70.346*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2+0</param><param>$3-0.386*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+70.346*$1</direction><speed type="absolute">0.091*$6</speed><bulletRef label="copper-pellet:wingman"><param>$2+0</param><param>$3-0.386*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wingman copper-pellets"><param>$2+0.174*$1*$6</param><param>$3-0.449*$6</param><param>$1</param><param>$5+214.16*$1</param><param>0</param><param>0</param><param>0.208*$6</param><param>2.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2+0.056*$1*$6</param><param>$3-0.274*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.098*$6</speed><bulletRef label="copper-pellet:wingman"><param>$2+0.056*$1*$6</param><param>$3-0.274*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wingman copper-pellets"><param>$2+0.056*$1*$6</param><param>$3-0.075*$6</param><param>$1</param><param>$5+67.457*$1</param><param>0</param><param>0</param><param>0.352*$6</param><param>3.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2+0.386*$1*$6</param><param>$3-0.212*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wingman copper-pellets"><param>$2+0.386*$1*$6</param><param>$3-0.112*$6</param><param>$1</param><param>$5+225.546*$1</param><param>0</param><param>0</param><param>0.456*$6</param><param>5.0*$4+0.75</param></actionRef>
    <actionRef label="wingman copper-pellets"><param>$2+0.056*$1*$6</param><param>$3+0.212*$6</param><param>$1</param><param>$5+192.095*$1</param><param>0</param><param>0</param><param>0.264*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="wingman copper-pellets"><param>$2+0</param><param>$3+0.473*$6</param><param>$1</param><param>$5+347.905*$1</param><param>0</param><param>0</param><param>0.264*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="wingman copper-pellets"><param>$2-0.056*$1*$6</param><param>$3+0.212*$6</param><param>$1</param><param>$5+314.454*$1</param><param>0</param><param>0</param><param>0.456*$6</param><param>5.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2-0.386*$1*$6</param><param>$3-0.112*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wingman copper-pellets"><param>$2-0.386*$1*$6</param><param>$3-0.212*$6</param><param>$1</param><param>$5+112.543*$1</param><param>0</param><param>0</param><param>0.352*$6</param><param>3.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2-0.056*$1*$6</param><param>$3-0.075*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.098*$6</speed><bulletRef label="copper-pellet:wingman"><param>$2-0.056*$1*$6</param><param>$3-0.075*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wingman copper-pellets"><param>$2-0.056*$1*$6</param><param>$3-0.274*$6</param><param>$1</param><param>$5+325.84*$1</param><param>0</param><param>0</param><param>0.208*$6</param><param>2.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+109.654*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wingman"><param>$2-0.174*$1*$6</param><param>$3-0.449*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+109.654*$1</direction><speed type="absolute">0.091*$6</speed><bulletRef label="copper-pellet:wingman"><param>$2-0.174*$1*$6</param><param>$3-0.449*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.184*$6</speed><bulletRef label="orb:wingman"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wingman copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:wingman"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:wingman"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:wingman">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:wingman">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
