<!-- Shillings, each struck with a crown, to left and right by turns. Take none. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.685 + 1.415/(1 + 6.19*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="coin"><param>1</param><param>-0.868*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="coin"><param>-1</param><param>0.868*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="coin"><param>1</param><param>-0.26*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="coin"><param>-1</param><param>0.868*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="coin"><param>1</param><param>-0.868*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="coin"><param>-1</param><param>0.26*(1.07 - 0.2*$rank)</param><param>1.338</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>70</wait>
    <actionRef label="thread 2"><param>0.685 + 1.415/(1 + 6.19*$rank)</param></actionRef>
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
    <wait>140*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.685 + 1.415/(1 + 6.19*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.685 + 1.415/(1 + 6.19*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.685 + 1.415/(1 + 6.19*$rank)</param></actionRef>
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
  <action label="coin">
    <actionRef label="coin ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.489*$6</param><param>0</param><param>29.7*$4+0.75</param></actionRef>
    <actionRef label="coin ice-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.389*$6</param><param>0</param><param>27.4*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2+0</param><param>$3-0.216*$6</param><param>$1</param><param>$5+154.799*$1</param><param>0</param><param>0</param><param>0.236*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2+0.102*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+42.709*$1</param><param>0</param><param>0</param><param>0.222*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2+0.255*$1*$6</param><param>$3-0.165*$6</param><param>$1</param><param>$5+190.491*$1</param><param>0</param><param>0</param><param>0.344*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2+0.191*$1*$6</param><param>$3+0.178*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.376*$6</param><param>4.2*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2-0.191*$1*$6</param><param>$3+0.178*$6</param><param>$1</param><param>$5+349.509*$1</param><param>0</param><param>0</param><param>0.344*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2-0.255*$1*$6</param><param>$3-0.165*$6</param><param>$1</param><param>$5+137.291*$1</param><param>0</param><param>0</param><param>0.222*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="coin pellets"><param>$2-0.102*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+25.201*$1</param><param>0</param><param>0</param><param>0.236*$6</param><param>2.6*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="coin ice-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-orb:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-orb:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-orb:coin">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>140/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="coin ice-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-pellet:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-pellet:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-pellet:coin">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>140/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="coin pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:coin"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:coin">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>140/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
