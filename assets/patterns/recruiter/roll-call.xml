<!-- Soldiers fall in, salute, and march. Slip between two files, and change lanes for the next rank. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.741 + 3.659/(1 + 24.444*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="man"><param>1</param><param>-1.275*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>-0.537*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>0.537*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>1.275*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="man"><param>1</param><param>0.939*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>0</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>-0.939*(1.07 - 0.2*$rank)</param><param>1.107</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.741 + 3.659/(1 + 24.444*$rank)</param></actionRef>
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
    <wait>150*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.741 + 3.659/(1 + 24.444*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.741 + 3.659/(1 + 24.444*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.741 + 3.659/(1 + 24.444*$rank)</param></actionRef>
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
  <action label="man">
    <actionRef label="man orbs"><param>$2+0</param><param>$3-0.242*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.079*$6</param><param>0</param><param>5.2*$4+0.75</param></actionRef>
    <actionRef label="man ice-pellets"><param>$2+0</param><param>$3-0.107*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.212*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.106*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="man ice-pellets"><param>$2-0.121*$1*$6</param><param>$3+0.362*$6</param><param>$1</param><param>$5+27.897*$1</param><param>0</param><param>0</param><param>0.255*$6</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="man ice-pellets"><param>$2+0</param><param>$3+0.134*$6</param><param>$1</param><param>$5+152.103*$1</param><param>0</param><param>0</param><param>0.255*$6</param><param>3.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+161.565*$1</direction><speed type="absolute">0.377*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="man ice-pellets"><param>$2-0.161*$1*$6</param><param>$3+0.067*$6</param><param>$1</param><param>$5+47.49*$1</param><param>0</param><param>0</param><param>0.216*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+65.556*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+65.556*$1</direction><speed type="absolute">0.08*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+324.462*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.148*$1*$6</param><param>$3-0.148*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+18.435*$1</direction><speed type="absolute">0.251*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2-0.074*$1*$6</param><param>$3-0.349*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.073*$6</speed><bulletRef label="ice-pellet:man"><param>$2-0.074*$1*$6</param><param>$3-0.349*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2-0.074*$1*$6</param><param>$3-0.497*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.073*$6</speed><bulletRef label="ice-pellet:man"><param>$2-0.074*$1*$6</param><param>$3-0.497*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.074*$1*$6</param><param>$3-0.497*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.073*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0.074*$1*$6</param><param>$3-0.497*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.074*$1*$6</param><param>$3-0.349*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.073*$6</speed><bulletRef label="ice-pellet:man"><param>$2+0.074*$1*$6</param><param>$3-0.349*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="man orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:man">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>25/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="man ice-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-pellet:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-pellet:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-pellet:man">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>151/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>25/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
