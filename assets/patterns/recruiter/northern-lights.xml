<!-- Ribbons of green and lilac wind across each side by turns, with lances between. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="lights"><param>1</param><param>-0.891*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.891*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="lights"><param>1</param><param>-0.267*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.891*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="lights"><param>1</param><param>-0.891*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.267*(1.07 - 0.2*$rank)</param><param>1.209</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>145*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-12</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>160*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>105</wait>
    <actionRef label="thread 3"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <wait>210*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.71 + 1.79/(1 + 9.365*$rank)</param></actionRef>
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
  <action label="lights">
    <actionRef label="lights copper-orbs"><param>$2-0.364*$1*$6</param><param>$3+0.127*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>4.8*$4+0.75</param></actionRef>
    <actionRef label="lights copper-orbs"><param>$2+0.016*$1*$6</param><param>$3+0.221*$6</param><param>$1</param><param>$5+283.996*$1</param><param>130*$1</param><param>0.193*$6</param><param>0</param><param>4.8*$4+0.75</param></actionRef>
    <actionRef label="lights copper-orbs"><param>$2+0.332*$1*$6</param><param>$3-0.009*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>4.8*$4+0.75</param></actionRef>
    <actionRef label="lights copper-pellets"><param>$2-0.364*$1*$6</param><param>$3+0.049*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights copper-pellets"><param>$2+0.016*$1*$6</param><param>$3+0.144*$6</param><param>$1</param><param>$5+283.996*$1</param><param>130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights copper-pellets"><param>$2+0.332*$1*$6</param><param>$3-0.086*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights ice-pellets"><param>$2-0.364*$1*$6</param><param>$3-0.038*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights ice-pellets"><param>$2+0.016*$1*$6</param><param>$3+0.057*$6</param><param>$1</param><param>$5+283.996*$1</param><param>130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights ice-pellets"><param>$2+0.332*$1*$6</param><param>$3-0.173*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights pellets"><param>$2-0.364*$1*$6</param><param>$3-0.125*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights pellets"><param>$2+0.016*$1*$6</param><param>$3-0.03*$6</param><param>$1</param><param>$5+283.996*$1</param><param>130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
    <actionRef label="lights pellets"><param>$2+0.332*$1*$6</param><param>$3-0.26*$6</param><param>$1</param><param>$5+233.996*$1</param><param>-130*$1</param><param>0.193*$6</param><param>0</param><param>5.6*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="lights copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:lights">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>159/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="lights copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:lights">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>159/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="lights ice-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-pellet:lights">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>159/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="lights pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:lights"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:lights">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>159/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
