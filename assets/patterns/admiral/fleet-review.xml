<!-- Chevrons of rank march past your own fleet's copy. Change lanes for each. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.727 + 2.373/(1 + 14.127*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="stripes"><param>1</param><param>0.994*(1.07 - 0.2*$rank)</param><param>1.17</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="stripes"><param>-1</param><param>-0.994*(1.07 - 0.2*$rank)</param><param>1.17</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="stripes"><param>1</param><param>0</param><param>1.696</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>150</wait>
    <actionRef label="thread 2"><param>0.727 + 2.373/(1 + 14.127*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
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
    <wait>400*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>50</wait>
    <actionRef label="thread 3"><param>0.727 + 2.373/(1 + 14.127*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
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
    <wait>200*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>100</wait>
    <actionRef label="thread 4"><param>0.727 + 2.373/(1 + 14.127*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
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
    <wait>133*$1</wait>
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="stripes">
    <actionRef label="stripes plasma-orbs"><param>$2-0.292*$1*$6</param><param>$3-0.175*$6</param><param>$1</param><param>$5+124.216*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="stripes plasma-orbs"><param>$2+0</param><param>$3+0.023*$6</param><param>$1</param><param>$5+55.784*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+59.036*$1</direction><speed type="absolute">0.337*$6</speed><bulletRef label="plasma-orb:stripes"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="stripes plasma-orbs"><param>$2-0.292*$1*$6</param><param>$3-0.023*$6</param><param>$1</param><param>$5+124.216*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="stripes plasma-orbs"><param>$2+0</param><param>$3+0.175*$6</param><param>$1</param><param>$5+55.784*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.426*$1</direction><speed type="absolute">0.29*$6</speed><bulletRef label="plasma-orb:stripes"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="stripes plasma-orbs"><param>$2-0.292*$1*$6</param><param>$3+0.129*$6</param><param>$1</param><param>$5+124.216*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="stripes plasma-orbs"><param>$2+0</param><param>$3+0.327*$6</param><param>$1</param><param>$5+55.784*$1</param><param>0</param><param>0</param><param>0.35*$6</param><param>4.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+113.749*$1</direction><speed type="absolute">0.316*$6</speed><bulletRef label="plasma-orb:stripes"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+159.289*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0</param><param>$3-0.409*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+92.711*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0.038*$1*$6</param><param>$3-0.309*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+231.289*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0.145*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+164.711*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0.061*$1*$6</param><param>$3-0.237*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+303.289*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0.089*$1*$6</param><param>$3-0.134*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+236.711*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2+0</param><param>$3-0.193*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+15.289*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2-0.089*$1*$6</param><param>$3-0.134*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+308.711*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2-0.061*$1*$6</param><param>$3-0.237*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+87.289*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2-0.145*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+20.711*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:stripes"><param>$2-0.038*$1*$6</param><param>$3-0.309*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="stripes plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:stripes"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:stripes"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:stripes">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>173/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="flare-pellet:stripes">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>173/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
