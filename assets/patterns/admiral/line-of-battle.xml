<!-- Battleships steam down in line, with their guns trained on either beam. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="warship"><param>1</param><param>-0.84*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="warship"><param>-1</param><param>0.84*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="warship"><param>1</param><param>-0.252*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="warship"><param>-1</param><param>0.84*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="warship"><param>1</param><param>-0.84*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="warship"><param>-1</param><param>0.252*(1.07 - 0.2*$rank)</param><param>1.243</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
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
    <wait>110*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>105</wait>
    <actionRef label="thread 3"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">-11</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">22</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>210*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.714 + 1.886/(1 + 10.159*$rank)</param></actionRef>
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
  <action label="warship">
    <actionRef label="warship plasma-orbs"><param>$2-0.545*$1*$6</param><param>$3+0.115*$6</param><param>$1</param><param>$5+87.879*$1</param><param>0</param><param>0</param><param>1.118*$6</param><param>11.6*$4+0.75</param></actionRef>
    <actionRef label="warship plasma-orbs"><param>$2+0.587*$1*$6</param><param>$3+0.073*$6</param><param>$1</param><param>$5+213.69*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.7*$4+0.75</param></actionRef>
    <actionRef label="warship plasma-orbs"><param>$2+0.44*$1*$6</param><param>$3+0.293*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.91*$6</param><param>9.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+340.56*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-orb:warship"><param>$2-0.482*$1*$6</param><param>$3+0.293*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+340.56*$1</direction><speed type="absolute">0.093*$6</speed><bulletRef label="plasma-orb:warship"><param>$2-0.482*$1*$6</param><param>$3+0.293*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship glass-pellets"><param>$2-0.231*$1*$6</param><param>$3+0.052*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.228*$6</param><param>2.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:warship"><param>$2-0.231*$1*$6</param><param>$3-0.178*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:warship"><param>$2-0.126*$1*$6</param><param>$3-0.178*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.067*$6</speed><bulletRef label="glass-pellet:warship"><param>$2-0.126*$1*$6</param><param>$3-0.178*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:warship"><param>$2-0.126*$1*$6</param><param>$3-0.042*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship glass-pellets"><param>$2+0</param><param>$3-0.042*$6</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.197*$6</param><param>2.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:warship"><param>$2+0</param><param>$3-0.241*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.067*$6</speed><bulletRef label="glass-pellet:warship"><param>$2+0</param><param>$3-0.241*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship glass-pellets"><param>$2+0.136*$1*$6</param><param>$3-0.241*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.279*$6</param><param>3.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+107.103*$1</direction><speed type="absolute">0.141*$6</speed><bulletRef label="glass-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:warship"><param>$2+0.068*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.072*$6</speed><bulletRef label="glass-pellet:warship"><param>$2+0.068*$1*$6</param><param>$3-0.304*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+8.596*$1</direction><speed type="absolute">0.45*$6</speed><bulletRef label="glass-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship flare-pellets"><param>$2+0.335*$1*$6</param><param>$3+0.042*$6</param><param>$1</param><param>$5+270*$1</param><param>180*$1</param><param>0.072*$6</param><param>0</param><param>2.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+59.036*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2+0.409*$1*$6</param><param>$3-0.042*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+59.036*$1</direction><speed type="absolute">0.09*$6</speed><bulletRef label="flare-pellet:warship"><param>$2+0.409*$1*$6</param><param>$3-0.042*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+76.464*$1</direction><speed type="absolute">0.574*$6</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship flare-pellets"><param>$2-0.335*$1*$6</param><param>$3+0.042*$6</param><param>$1</param><param>$5+90*$1</param><param>-180*$1</param><param>0.072*$6</param><param>0</param><param>2.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+300.964*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:warship"><param>$2-0.409*$1*$6</param><param>$3-0.042*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300.964*$1</direction><speed type="absolute">0.09*$6</speed><bulletRef label="flare-pellet:warship"><param>$2-0.409*$1*$6</param><param>$3-0.042*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+283.536*$1</direction><speed type="absolute">0.574*$6</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="warship flare-pellets"><param>$2-0.409*$1*$6</param><param>$3+0.204*$6</param><param>$1</param><param>$5+88.884*$1</param><param>0</param><param>0</param><param>0.796*$6</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+115.346*$1</direction><speed type="absolute">0.435*$6</speed><bulletRef label="flare-pellet:warship"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="warship plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="warship glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="warship flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:warship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:warship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
