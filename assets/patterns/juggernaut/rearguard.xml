<!-- Lengths of track are torn up and thrown back, slanting each way by turns. Cross behind each. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="track"><param>1</param><param>1.106*(1.07 - 0.2*$rank)</param><param>0.848</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>130*$1</wait>
    <actionRef label="track"><param>-1</param><param>-1.106*(1.07 - 0.2*$rank)</param><param>0.848</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>130*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <wait>160*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
  <action label="track">
    <actionRef label="track bolt-orbs"><param>$2+0.329*$1*$6</param><param>$3-0.587*$6</param><param>$1</param><param>$5+194*$1</param><param>0</param><param>0</param><param>1.279*$6</param><param>12.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+178.745*$1</direction><speed type="absolute">0.663*$6</speed><bulletRef label="bolt-orb:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track bolt-orbs"><param>$2-0.015*$1*$6</param><param>$3-0.673*$6</param><param>$1</param><param>$5+194*$1</param><param>0</param><param>0</param><param>1.279*$6</param><param>12.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+209.255*$1</direction><speed type="absolute">0.663*$6</speed><bulletRef label="bolt-orb:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track pellets"><param>$2-0.172*$1*$6</param><param>$3-0.529*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.581*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+46.005*$1</direction><speed type="absolute">0.549*$6</speed><bulletRef label="pellet:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track pellets"><param>$2-0.229*$1*$6</param><param>$3-0.3*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.581*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+65.34*$1</direction><speed type="absolute">0.372*$6</speed><bulletRef label="pellet:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track pellets"><param>$2-0.286*$1*$6</param><param>$3-0.071*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.581*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+104*$1</direction><speed type="absolute">0.291*$6</speed><bulletRef label="pellet:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track pellets"><param>$2-0.343*$1*$6</param><param>$3+0.158*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.581*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+142.66*$1</direction><speed type="absolute">0.372*$6</speed><bulletRef label="pellet:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="track pellets"><param>$2-0.4*$1*$6</param><param>$3+0.387*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.581*$6</param><param>6.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+161.995*$1</direction><speed type="absolute">0.549*$6</speed><bulletRef label="pellet:track"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="track bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:track"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:track"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:track">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.1*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="track pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:track"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:track"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:track">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.1*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
