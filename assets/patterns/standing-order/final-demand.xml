<!-- The great seal itself, with its ribbons, under a fan of lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="seal"><param>1</param><param>-0.722*(1.07 - 0.2*$rank)</param><param>1.052</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="blot"><param>1</param><param>1.255*(1.07 - 0.2*$rank)</param><param>1.141</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>200*$1</wait>
    <actionRef label="seal"><param>1</param><param>0.722*(1.07 - 0.2*$rank)</param><param>1.052</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="blot"><param>-1</param><param>-1.255*(1.07 - 0.2*$rank)</param><param>1.141</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>200*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>70</wait>
    <actionRef label="thread 2"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>140*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>65</wait>
    <actionRef label="thread 3"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>130*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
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
  <action label="seal">
    <actionRef label="seal wax-orbs"><param>$2+0</param><param>$3-0.144*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.452*$6</param><param>0</param><param>32.9*$4+0.75</param></actionRef>
    <actionRef label="seal wax-pellets"><param>$2+0</param><param>$3-0.144*$6</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.368*$6</param><param>0</param><param>31.2*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0</param><param>$3-0.445*$6</param><param>$1</param><param>$5+160.833*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0.071*$1*$6</param><param>$3-0.242*$6</param><param>$1</param><param>$5+91.167*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0.286*$1*$6</param><param>$3-0.237*$6</param><param>$1</param><param>$5+232.833*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0.114*$1*$6</param><param>$3-0.107*$6</param><param>$1</param><param>$5+163.167*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0.177*$1*$6</param><param>$3+0.099*$6</param><param>$1</param><param>$5+304.833*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2+0</param><param>$3-0.024*$6</param><param>$1</param><param>$5+235.167*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2-0.177*$1*$6</param><param>$3+0.099*$6</param><param>$1</param><param>$5+16.833*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2-0.114*$1*$6</param><param>$3-0.107*$6</param><param>$1</param><param>$5+307.167*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2-0.286*$1*$6</param><param>$3-0.237*$6</param><param>$1</param><param>$5+88.833*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal glass-orbs"><param>$2-0.071*$1*$6</param><param>$3-0.242*$6</param><param>$1</param><param>$5+19.167*$1</param><param>0</param><param>0</param><param>0.213*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0.084*$1*$6</param><param>$3+0.373*$6</param><param>$1</param><param>$5+160.907*$1</param><param>0</param><param>0</param><param>0.327*$6</param><param>4.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+36.027*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:seal"><param>$2+0.192*$1*$6</param><param>$3+0.686*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+36.027*$1</direction><speed type="absolute">0.081*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2+0.192*$1*$6</param><param>$3+0.686*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+107.103*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:seal"><param>$2+0.289*$1*$6</param><param>$3+0.553*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+107.103*$1</direction><speed type="absolute">0.081*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2+0.289*$1*$6</param><param>$3+0.553*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="seal plasma-pellets"><param>$2+0.445*$1*$6</param><param>$3+0.601*$6</param><param>$1</param><param>$5+337.834*$1</param><param>0</param><param>0</param><param>0.347*$6</param><param>4.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+143.393*$1</direction><speed type="absolute">0.518*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2+0</param><param>$3-0.144*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="seal plasma-pellets"><param>$2-0.084*$1*$6</param><param>$3+0.373*$6</param><param>$1</param><param>$5+199.093*$1</param><param>0</param><param>0</param><param>0.327*$6</param><param>4.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+323.973*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:seal"><param>$2-0.192*$1*$6</param><param>$3+0.686*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+323.973*$1</direction><speed type="absolute">0.081*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2-0.192*$1*$6</param><param>$3+0.686*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+252.897*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:seal"><param>$2-0.289*$1*$6</param><param>$3+0.553*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+252.897*$1</direction><speed type="absolute">0.081*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2-0.289*$1*$6</param><param>$3+0.553*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="seal plasma-pellets"><param>$2-0.445*$1*$6</param><param>$3+0.601*$6</param><param>$1</param><param>$5+22.166*$1</param><param>0</param><param>0</param><param>0.347*$6</param><param>4.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+216.607*$1</direction><speed type="absolute">0.518*$6</speed><bulletRef label="plasma-pellet:seal"><param>$2+0</param><param>$3-0.144*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal wax-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-orb:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-orb:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-orb:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal plasma-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-pellet:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>168/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="blot">
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+45*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+225*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+315*$1</param><param>0</param><param>0.09*$6</param><param>0.24*$6</param><param>2.6*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="blot flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:blot"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:blot"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:blot">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>133/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.429*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
