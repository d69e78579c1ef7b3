<!-- The skull and crossbones, to left and right by turns, while the copies return under a theft beam. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="skull"><param>1</param><param>-0.934*(1.07 - 0.2*$rank)</param><param>1.194</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>170*$1</wait>
    <actionRef label="skull"><param>-1</param><param>0.934*(1.07 - 0.2*$rank)</param><param>1.194</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>170*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>150</wait>
    <actionRef label="thread 2"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.693 + 1.507/(1 + 6.984*$rank)</param></actionRef>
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
  <action label="skull">
    <actionRef label="skull plasma-orbs"><param>$2+0</param><param>$3-0.113*$6</param><param>$1</param><param>$5+215*$1</param><param>290*$1</param><param>0.186*$6</param><param>0</param><param>12.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+184.399*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-orb:skull"><param>$2+0.108*$1*$6</param><param>$3+0.042*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="skull plasma-orbs"><param>$2+0.1*$1*$6</param><param>$3+0.149*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.197*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+355.601*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-orb:skull"><param>$2-0.1*$1*$6</param><param>$3+0.149*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+324.689*$1</direction><speed type="absolute">0.121*$6</speed><bulletRef label="heavy:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+35.311*$1</direction><speed type="absolute">0.121*$6</speed><bulletRef label="heavy:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.008*$6</speed><bulletRef label="pellet:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+204.624*$1</direction><speed type="absolute">0.109*$6</speed><bulletRef label="pellet:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.099*$6</speed><bulletRef label="pellet:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+155.376*$1</direction><speed type="absolute">0.109*$6</speed><bulletRef label="pellet:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="skull ice-orbs"><param>$2-0.274*$1*$6</param><param>$3+0.141*$6</param><param>$1</param><param>$5+113.72*$1</param><param>0</param><param>0</param><param>0.593*$6</param><param>8.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+144.345*$1</direction><speed type="absolute">0.465*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+251.03*$1</direction><speed type="absolute">0.278*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240.422*$1</direction><speed type="absolute">0.35*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+138.621*$1</direction><speed type="absolute">0.46*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+148.392*$1</direction><speed type="absolute">0.502*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="skull ice-orbs"><param>$2+0.274*$1*$6</param><param>$3+0.141*$6</param><param>$1</param><param>$5+246.28*$1</param><param>0</param><param>0</param><param>0.593*$6</param><param>8.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+215.655*$1</direction><speed type="absolute">0.465*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+108.97*$1</direction><speed type="absolute">0.278*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+119.578*$1</direction><speed type="absolute">0.35*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+221.379*$1</direction><speed type="absolute">0.46*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+211.608*$1</direction><speed type="absolute">0.502*$6</speed><bulletRef label="ice-orb:skull"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="skull plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:skull"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:skull"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:skull">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>195/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:skull">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>195/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="pellet:skull">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>195/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="skull ice-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-orb:skull"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-orb:skull"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-orb:skull">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>195/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
