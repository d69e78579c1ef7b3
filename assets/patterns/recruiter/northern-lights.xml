<?xml version="1.0"?>
<!-- Curtains of green and lilac rays hang over each side by turns, with lances between. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.479 + 1.621/(1 + 7.037*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="lights"><param>1</param><param>-0.924</param><param>1.404</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.924</param><param>1.404</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.479 + 1.621/(1 + 7.037*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.479 + 1.621/(1 + 7.037*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>210*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.479 + 1.621/(1 + 7.037*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
    <fire><direction type="aim">-24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-48</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.479 + 1.621/(1 + 7.037*$rank)</param></actionRef>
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
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="lights">
    <actionRef label="lights copper-pellets"><param>$2-0.65*$1</param><param>$3+0.148</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+285.255*$1</direction><speed type="absolute">0.664</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.65*$1</param><param>$3-0.273</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+309.289*$1</direction><speed type="absolute">0.828</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.488*$1</param><param>$3+0.325</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.481</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.488*$1</param><param>$3-0.096</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+306.027*$1</direction><speed type="absolute">0.594</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.325*$1</param><param>$3+0.414</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+254.745*$1</direction><speed type="absolute">0.332</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.325*$1</param><param>$3-0.007</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+309.289*$1</direction><speed type="absolute">0.414</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.163*$1</param><param>$3+0.37</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+254.745*$1</direction><speed type="absolute">0.166</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.163*$1</param><param>$3-0.052</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+332.354*$1</direction><speed type="absolute">0.345</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0</param><param>$3+0.207</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.117</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0</param><param>$3-0.214</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.466</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.163*$1</param><param>$3+0.03</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+28.811*$1</direction><speed type="absolute">0.332</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.163*$1</param><param>$3-0.392</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+14.036*$1</direction><speed type="absolute">0.661</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.325*$1</param><param>$3-0.074</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+39.174*$1</direction><speed type="absolute">0.507</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.325*$1</param><param>$3-0.495</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+23.334*$1</direction><speed type="absolute">0.809</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.488*$1</param><param>$3-0.03</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+53.973*$1</direction><speed type="absolute">0.594</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.488*$1</param><param>$3-0.451</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+34.509*$1</direction><speed type="absolute">0.849</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.65*$1</param><param>$3+0.133</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.32</param><param>3.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+73.54*$1</direction><speed type="absolute">0.668</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.65*$1</param><param>$3-0.288</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.255</param><param>3.0*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+49.939*$1</direction><speed type="absolute">0.837</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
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
      <wait>137/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.25</vertical><term>16</term></accel>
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
      <wait>137/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.25</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
