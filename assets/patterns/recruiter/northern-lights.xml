<?xml version="1.0"?>
<!-- Curtains of green and lilac rays hang over each side by turns, with lances between. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="lights"><param>1</param><param>-0.91*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.91*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>1</param><param>-0.273*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.91*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>1</param><param>-0.91*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="lights"><param>-1</param><param>0.273*(1.09 - 0.3*$rank)</param><param>1.235</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.248 + 2.252/(1 + 5.278*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
    <fire><direction type="absolute">11.25</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>15</times>
      <action>
        <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>6</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-337.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
        <repeat>
          <times>15</times>
          <action>
            <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="lights">
    <actionRef label="lights copper-pellets"><param>$2-0.572*$1</param><param>$3+0.13</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+285.255*$1</direction><speed type="absolute">0.585</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.572*$1</param><param>$3-0.24</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+309.289*$1</direction><speed type="absolute">0.729</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.429*$1</param><param>$3+0.286</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.423</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.429*$1</param><param>$3-0.084</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+306.027*$1</direction><speed type="absolute">0.524</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.286*$1</param><param>$3+0.364</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+254.745*$1</direction><speed type="absolute">0.293</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.286*$1</param><param>$3-0.006</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+309.289*$1</direction><speed type="absolute">0.365</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2-0.143*$1</param><param>$3+0.325</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+254.745*$1</direction><speed type="absolute">0.146</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2-0.143*$1</param><param>$3-0.045</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+332.354*$1</direction><speed type="absolute">0.304</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0</param><param>$3+0.182</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.103</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0</param><param>$3-0.188</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.411</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.143*$1</param><param>$3+0.026</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+28.811*$1</direction><speed type="absolute">0.293</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.143*$1</param><param>$3-0.344</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+14.036*$1</direction><speed type="absolute">0.582</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.286*$1</param><param>$3-0.065</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+39.174*$1</direction><speed type="absolute">0.447</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.286*$1</param><param>$3-0.435</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+23.334*$1</direction><speed type="absolute">0.713</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.429*$1</param><param>$3-0.026</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+53.973*$1</direction><speed type="absolute">0.524</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.429*$1</param><param>$3-0.396</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+34.509*$1</direction><speed type="absolute">0.747</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights copper-pellets"><param>$2+0.572*$1</param><param>$3+0.117</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.282</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+73.54*$1</direction><speed type="absolute">0.589</speed><bulletRef label="copper-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="lights ice-pellets"><param>$2+0.572*$1</param><param>$3-0.253</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.225</param><param>2.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+49.939*$1</direction><speed type="absolute">0.738</speed><bulletRef label="ice-pellet:lights"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>156/(0.78 + 0.74*$rank) - 8</wait>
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
      <wait>156/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
