<!-- Bows of red tape, to left and right by turns. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="bow"><param>1</param><param>-0.816*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="bow"><param>-1</param><param>0.816*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="bow"><param>1</param><param>-0.245*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="bow"><param>-1</param><param>0.816*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="bow"><param>1</param><param>-0.816*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="bow"><param>-1</param><param>0.245*(1.07 - 0.2*$rank)</param><param>1.118</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
    <actionRef label="thread 2"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <wait>100</wait>
    <actionRef label="thread 3"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>200*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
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
  <action label="bow">
    <actionRef label="bow wax-orbs"><param>$2+0.688*$1*$6</param><param>$3+0.404*$6</param><param>$1</param><param>$5+306.31*$1</param><param>40*$1</param><param>0.755*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="bow wax-orbs"><param>$2+0.475*$1*$6</param><param>$3-0.12*$6</param><param>$1</param><param>$5+8.48*$1</param><param>150*$1</param><param>0.218*$6</param><param>0</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="bow wax-orbs"><param>$2+0.472*$1*$6</param><param>$3-0.86*$6</param><param>$1</param><param>$5+174.926*$1</param><param>30*$1</param><param>0.937*$6</param><param>0</param><param>5.7*$4+0.75</param></actionRef>
    <actionRef label="bow wax-pellets"><param>$2+0.81*$1*$6</param><param>$3+0.005*$6</param><param>$1</param><param>$5+264.026*$1</param><param>-40*$1</param><param>0.757*$6</param><param>0</param><param>7.1*$4+0.75</param></actionRef>
    <actionRef label="bow wax-pellets"><param>$2+1.005*$1*$6</param><param>$3-0.229*$6</param><param>$1</param><param>$5+249.293*$1</param><param>-30*$1</param><param>0.909*$6</param><param>0</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+26.565*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:bow"><param>$2+0.278*$1*$6</param><param>$3+0.556*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+104.036*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:bow"><param>$2+0.326*$1*$6</param><param>$3+0.459*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+138.814*$1</direction><speed type="absolute">0.635*$6</speed><bulletRef label="wax-pellet:bow"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bow wax-orbs"><param>$2-0.688*$1*$6</param><param>$3+0.404*$6</param><param>$1</param><param>$5+53.69*$1</param><param>-40*$1</param><param>0.755*$6</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="bow wax-orbs"><param>$2-0.475*$1*$6</param><param>$3-0.12*$6</param><param>$1</param><param>$5+351.52*$1</param><param>-150*$1</param><param>0.218*$6</param><param>0</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="bow wax-orbs"><param>$2-0.472*$1*$6</param><param>$3-0.86*$6</param><param>$1</param><param>$5+185.074*$1</param><param>-30*$1</param><param>0.937*$6</param><param>0</param><param>5.7*$4+0.75</param></actionRef>
    <actionRef label="bow wax-pellets"><param>$2-0.81*$1*$6</param><param>$3+0.005*$6</param><param>$1</param><param>$5+95.974*$1</param><param>40*$1</param><param>0.757*$6</param><param>0</param><param>7.1*$4+0.75</param></actionRef>
    <actionRef label="bow wax-pellets"><param>$2-1.005*$1*$6</param><param>$3-0.229*$6</param><param>$1</param><param>$5+110.707*$1</param><param>30*$1</param><param>0.909*$6</param><param>0</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+333.435*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:bow"><param>$2-0.278*$1*$6</param><param>$3+0.556*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+255.964*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:bow"><param>$2-0.326*$1*$6</param><param>$3+0.459*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+221.186*$1</direction><speed type="absolute">0.635*$6</speed><bulletRef label="wax-pellet:bow"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:bow"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bow wax-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-orb:bow"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-orb:bow"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-orb:bow">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bow wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:bow"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:bow"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:bow">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:bow">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
