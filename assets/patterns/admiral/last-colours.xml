<!-- His winged star, in every colour that the Armada has, with a petal beside it. Pass between them. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="wings"><param>1</param><param>-0.595*(1.07 - 0.2*$rank)</param><param>1.346</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="petal"><param>1</param><param>1.285*(1.07 - 0.2*$rank)</param><param>1.248</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>170*$1</wait>
    <actionRef label="wings"><param>1</param><param>0.595*(1.07 - 0.2*$rank)</param><param>1.346</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="petal"><param>1</param><param>-1.285*(1.07 - 0.2*$rank)</param><param>1.248</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>170*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.739 + 3.361/(1 + 22.063*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>130*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>70</wait>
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
    <wait>140*$1</wait>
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
  <action label="wings">
    <actionRef label="wings plasma-orbs"><param>$2+0.878*$1*$6</param><param>$3+0.514*$6</param><param>$1</param><param>$5+307.56*$1</param><param>50*$1</param><param>0.968*$6</param><param>0</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2+0.37*$1*$6</param><param>$3-0.435*$6</param><param>$1</param><param>$5+86.038*$1</param><param>50*$1</param><param>0.46*$6</param><param>0</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2+0.44*$1*$6</param><param>$3-0.117*$6</param><param>$1</param><param>$5+94.094*$1</param><param>70*$1</param><param>0.251*$6</param><param>0</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2+0.303*$1*$6</param><param>$3+0.047*$6</param><param>$1</param><param>$5+111.31*$1</param><param>70*$1</param><param>0.22*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+153.13*$1</direction><speed type="absolute">0.172*$6</speed><bulletRef label="plasma-orb:wings"><param>$2+0.219*$1*$6</param><param>$3+0.113*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+188.13*$1</direction><speed type="absolute">0.172*$6</speed><bulletRef label="plasma-orb:wings"><param>$2+0.219*$1*$6</param><param>$3+0.113*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings flare-pellets"><param>$2+0.255*$1*$6</param><param>$3-0.057*$6</param><param>$1</param><param>$5+57.265*$1</param><param>0</param><param>0</param><param>0.465*$6</param><param>5.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+64.44*$1</direction><speed type="absolute">0.712*$6</speed><bulletRef label="flare-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings glass-pellets"><param>$2+0.241*$1*$6</param><param>$3+0.043*$6</param><param>$1</param><param>$5+71.565*$1</param><param>0</param><param>0</param><param>0.309*$6</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+83.991*$1</direction><speed type="absolute">0.534*$6</speed><bulletRef label="glass-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+84.806*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wings"><param>$2+0.213*$1*$6</param><param>$3+0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+84.806*$1</direction><speed type="absolute">0.077*$6</speed><bulletRef label="copper-pellet:wings"><param>$2+0.213*$1*$6</param><param>$3+0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+109.093*$1</direction><speed type="absolute">0.384*$6</speed><bulletRef label="copper-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings plasma-orbs"><param>$2-0.878*$1*$6</param><param>$3+0.514*$6</param><param>$1</param><param>$5+52.44*$1</param><param>-50*$1</param><param>0.968*$6</param><param>0</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2-0.37*$1*$6</param><param>$3-0.435*$6</param><param>$1</param><param>$5+273.962*$1</param><param>-50*$1</param><param>0.46*$6</param><param>0</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2-0.44*$1*$6</param><param>$3-0.117*$6</param><param>$1</param><param>$5+265.906*$1</param><param>-70*$1</param><param>0.251*$6</param><param>0</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2-0.303*$1*$6</param><param>$3+0.047*$6</param><param>$1</param><param>$5+248.69*$1</param><param>-70*$1</param><param>0.22*$6</param><param>0</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+206.87*$1</direction><speed type="absolute">0.172*$6</speed><bulletRef label="plasma-orb:wings"><param>$2-0.219*$1*$6</param><param>$3+0.113*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+171.87*$1</direction><speed type="absolute">0.172*$6</speed><bulletRef label="plasma-orb:wings"><param>$2-0.219*$1*$6</param><param>$3+0.113*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings flare-pellets"><param>$2-0.255*$1*$6</param><param>$3-0.057*$6</param><param>$1</param><param>$5+302.735*$1</param><param>0</param><param>0</param><param>0.465*$6</param><param>5.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+295.56*$1</direction><speed type="absolute">0.712*$6</speed><bulletRef label="flare-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings glass-pellets"><param>$2-0.241*$1*$6</param><param>$3+0.043*$6</param><param>$1</param><param>$5+288.435*$1</param><param>0</param><param>0</param><param>0.309*$6</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+276.009*$1</direction><speed type="absolute">0.534*$6</speed><bulletRef label="glass-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+275.194*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:wings"><param>$2-0.213*$1*$6</param><param>$3+0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+275.194*$1</direction><speed type="absolute">0.077*$6</speed><bulletRef label="copper-pellet:wings"><param>$2-0.213*$1*$6</param><param>$3+0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+250.907*$1</direction><speed type="absolute">0.384*$6</speed><bulletRef label="copper-pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+158.295*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.553*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+158.295*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.553*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+93.705*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.058*$1*$6</param><param>$3-0.406*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+93.705*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0.058*$1*$6</param><param>$3-0.406*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+230.295*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.216*$1*$6</param><param>$3-0.396*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+230.295*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0.216*$1*$6</param><param>$3-0.396*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+165.705*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.094*$1*$6</param><param>$3-0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+165.705*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0.094*$1*$6</param><param>$3-0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+302.295*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.133*$1*$6</param><param>$3-0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+302.295*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0.133*$1*$6</param><param>$3-0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+237.705*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.227*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+237.705*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.227*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+14.295*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.133*$1*$6</param><param>$3-0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+14.295*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2-0.133*$1*$6</param><param>$3-0.142*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+309.705*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.094*$1*$6</param><param>$3-0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+309.705*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2-0.094*$1*$6</param><param>$3-0.295*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+86.295*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.216*$1*$6</param><param>$3-0.396*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+86.295*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2-0.216*$1*$6</param><param>$3-0.396*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+21.705*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.058*$1*$6</param><param>$3-0.406*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+21.705*$1</direction><speed type="absolute">0.078*$6</speed><bulletRef label="orb:wings"><param>$2-0.058*$1*$6</param><param>$3-0.406*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings pellets"><param>$2+0</param><param>$3-0.071*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.377*$6</param><param>4.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.307*$6</speed><bulletRef label="pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings pellets"><param>$2-0.156*$1*$6</param><param>$3+0.538*$6</param><param>$1</param><param>$5+42.51*$1</param><param>0</param><param>0</param><param>0.227*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="wings pellets"><param>$2+0</param><param>$3+0.368*$6</param><param>$1</param><param>$5+137.49*$1</param><param>0</param><param>0</param><param>0.227*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+163.856*$1</direction><speed type="absolute">0.553*$6</speed><bulletRef label="pellet:wings"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="copper-pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="petal">
    <actionRef label="petal copper-pellets"><param>$2-0.271*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+40*$1</param><param>100*$1</param><param>0.416*$6</param><param>0</param><param>8.0*$4+0.75</param></actionRef>
    <actionRef label="petal copper-pellets"><param>$2+0.271*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+220*$1</param><param>100*$1</param><param>0.416*$6</param><param>0</param><param>8.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="petal copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
