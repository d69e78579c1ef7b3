<!-- A refusal is stamped on the sky, and then comes down. Be elsewhere. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="stamp"><param>1</param><param>-1.045*(1.07 - 0.2*$rank)</param><param>1.306</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="stamp"><param>1</param><param>1.045*(1.07 - 0.2*$rank)</param><param>1.306</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="stamp"><param>1</param><param>-0.523*(1.07 - 0.2*$rank)</param><param>1.306</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>135*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <wait>130*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
  <action label="stamp">
    <actionRef label="stamp wax-pellets"><param>$2-0.717*$1*$6</param><param>$3-0.283*$6</param><param>$1</param><param>$5+80*$1</param><param>0</param><param>0</param><param>1.294*$6</param><param>14.1*$4+0.75</param></actionRef>
    <actionRef label="stamp wax-pellets"><param>$2+0.577*$1*$6</param><param>$3-0.511*$6</param><param>$1</param><param>$5+170*$1</param><param>0</param><param>0</param><param>0.794*$6</param><param>8.6*$4+0.75</param></actionRef>
    <actionRef label="stamp wax-pellets"><param>$2+0.717*$1*$6</param><param>$3+0.283*$6</param><param>$1</param><param>$5+260*$1</param><param>0</param><param>0</param><param>1.294*$6</param><param>14.1*$4+0.75</param></actionRef>
    <actionRef label="stamp wax-pellets"><param>$2-0.577*$1*$6</param><param>$3+0.511*$6</param><param>$1</param><param>$5+350*$1</param><param>0</param><param>0</param><param>0.794*$6</param><param>8.6*$4+0.75</param></actionRef>
    <actionRef label="stamp glass-orbs"><param>$2-0.414*$1*$6</param><param>$3+0.316*$6</param><param>$1</param><param>$5+350*$1</param><param>0</param><param>0</param><param>0.471*$6</param><param>4.4*$4+0.75</param></actionRef>
    <actionRef label="stamp glass-orbs"><param>$2-0.497*$1*$6</param><param>$3-0.155*$6</param><param>$1</param><param>$5+133.13*$1</param><param>0</param><param>0</param><param>0.588*$6</param><param>5.5*$4+0.75</param></actionRef>
    <actionRef label="stamp glass-orbs"><param>$2-0.061*$1*$6</param><param>$3+0.253*$6</param><param>$1</param><param>$5+350*$1</param><param>0</param><param>0</param><param>0.471*$6</param><param>4.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+326.371*$1</direction><speed type="absolute">0.257*$6</speed><bulletRef label="glass-orb:stamp"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="stamp glass-orbs"><param>$2+0.212*$1*$6</param><param>$3-0.037*$6</param><param>$1</param><param>$5+5*$1</param><param>150*$1</param><param>0.259*$6</param><param>0</param><param>6.4*$4+0.75</param></actionRef>
    <actionRef label="stamp glass-orbs"><param>$2+0.346*$1*$6</param><param>$3-0.061*$6</param><param>$1</param><param>$5+185*$1</param><param>150*$1</param><param>0.259*$6</param><param>0</param><param>6.4*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="stamp wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:stamp"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:stamp"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:stamp">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>136/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>35/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.35</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="stamp glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:stamp"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:stamp"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:stamp">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>136/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>35/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.35</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
