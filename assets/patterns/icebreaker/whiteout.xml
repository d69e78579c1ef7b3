<!-- Snowflakes, great and small, wheel down on the wind. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="flake"><param>1</param><param>-0.879*(1.07 - 0.2*$rank)</param><param>1.231</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="small flake"><param>1</param><param>1.3*(1.07 - 0.2*$rank)</param><param>1.103</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="flake"><param>-1</param><param>0.879*(1.07 - 0.2*$rank)</param><param>1.231</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="small flake"><param>-1</param><param>-1.3*(1.07 - 0.2*$rank)</param><param>1.103</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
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
  <action label="flake">
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+38.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.049*$1*$6</param><param>$3-0.364*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+15.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+36.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.044*$1*$6</param><param>$3-0.217*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+17.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+321.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.049*$1*$6</param><param>$3-0.364*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+344.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+323.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.044*$1*$6</param><param>$3-0.217*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+342.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+98.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.34*$1*$6</param><param>$3-0.14*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+75.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+96.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.21*$1*$6</param><param>$3-0.07*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+77.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+21.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.291*$1*$6</param><param>$3-0.225*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+44.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+23.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.166*$1*$6</param><param>$3-0.147*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+42.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+158.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.291*$1*$6</param><param>$3+0.225*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+135.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+156.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.166*$1*$6</param><param>$3+0.147*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+137.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+81.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.34*$1*$6</param><param>$3+0.14*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+104.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+83.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.21*$1*$6</param><param>$3+0.07*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+102.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+218.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.049*$1*$6</param><param>$3+0.364*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+195.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+216.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.044*$1*$6</param><param>$3+0.217*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+197.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+141.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.049*$1*$6</param><param>$3+0.364*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+164.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+143.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2+0.044*$1*$6</param><param>$3+0.217*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+162.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+278.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.34*$1*$6</param><param>$3+0.14*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+255.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+276.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.21*$1*$6</param><param>$3+0.07*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+257.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+201.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.291*$1*$6</param><param>$3+0.225*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+224.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+203.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.166*$1*$6</param><param>$3+0.147*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+222.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="flake ice-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0.078*$6</param><param>0.466*$6</param><param>4.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+338.66*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.291*$1*$6</param><param>$3-0.225*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+315.461*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+336.87*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.166*$1*$6</param><param>$3-0.147*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+317.819*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+261.34*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.34*$1*$6</param><param>$3-0.14*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+284.539*$1</direction><speed type="absolute">0.474*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+263.13*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:flake"><param>$2-0.21*$1*$6</param><param>$3-0.07*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+282.181*$1</direction><speed type="absolute">0.286*$6</speed><bulletRef label="ice-pellet:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="orb:flake"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="flake ice-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-orb:flake"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-orb:flake"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-orb:flake">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>144/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="ice-pellet:flake">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>144/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:flake">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>144/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.1*$3</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="small flake">
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small flake pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0.085*$6</param><param>0.24*$6</param><param>2.5*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="small flake pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:small flake"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:small flake"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:small flake">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>129/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.1*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.444*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
