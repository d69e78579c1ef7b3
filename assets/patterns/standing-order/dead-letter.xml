<!-- Sealed letters slide in from each side by turns. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="letter"><param>1</param><param>-1.022*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>-1</param><param>1.022*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>1</param><param>-0.307*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>-1</param><param>1.022*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>1</param><param>-1.022*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="letter"><param>-1</param><param>0.307*(1.07 - 0.2*$rank)</param><param>1.192</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>55</wait>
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
    <wait>110*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>95</wait>
    <actionRef label="thread 3"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">-13</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>190*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
  <action label="letter">
    <actionRef label="letter glass-orbs"><param>$2-0.473*$1*$6</param><param>$3-0.463*$6</param><param>$1</param><param>$5+102*$1</param><param>0</param><param>0</param><param>1.102*$6</param><param>11.3*$4+0.75</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2+0.62*$1*$6</param><param>$3-0.23*$6</param><param>$1</param><param>$5+192*$1</param><param>0</param><param>0</param><param>0.699*$6</param><param>7.2*$4+0.75</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2+0.473*$1*$6</param><param>$3+0.463*$6</param><param>$1</param><param>$5+282*$1</param><param>0</param><param>0</param><param>1.102*$6</param><param>11.3*$4+0.75</param></actionRef>
    <actionRef label="letter glass-orbs"><param>$2-0.62*$1*$6</param><param>$3+0.23*$6</param><param>$1</param><param>$5+12*$1</param><param>0</param><param>0</param><param>0.699*$6</param><param>7.2*$4+0.75</param></actionRef>
    <actionRef label="letter glass-pellets"><param>$2-0.407*$1*$6</param><param>$3-0.379*$6</param><param>$1</param><param>$5+140.928*$1</param><param>0</param><param>0</param><param>0.449*$6</param><param>5.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+282*$1</direction><speed type="absolute">0.121*$6</speed><bulletRef label="glass-pellet:letter"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="letter glass-pellets"><param>$2+0.526*$1*$6</param><param>$3-0.181*$6</param><param>$1</param><param>$5+243.072*$1</param><param>0</param><param>0</param><param>0.449*$6</param><param>5.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+102*$1</direction><speed type="absolute">0.121*$6</speed><bulletRef label="glass-pellet:letter"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="letter wax-pellets"><param>$2-0.014*$1*$6</param><param>$3+0.067*$6</param><param>$1</param><param>$5+12*$1</param><param>360*$1</param><param>0.101*$6</param><param>0</param><param>7.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+12*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-orb:letter"><param>$2-0.014*$1*$6</param><param>$3+0.067*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.25</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.25</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="letter wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:letter"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.25</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="wax-orb:letter">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.25*$3</horizontal><vertical>1.25</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
