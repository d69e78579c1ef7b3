<!-- She follows you, and a hammer hangs and then drops. Step out from under it, short of the sparks. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="hammer"><param>1</param><param>0</param><param>1.341</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>60*$1</wait>
    <actionRef label="sparks"><param>1</param><param>1.407*(1.07 - 0.2*$rank)</param><param>0.91</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="sparks"><param>-1</param><param>-1.407*(1.07 - 0.2*$rank)</param><param>0.91</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>115*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>100</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-32</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">32</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>200*$1</wait>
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
  <action label="hammer">
    <actionRef label="hammer copper-orbs"><param>$2-0.25*$1*$6</param><param>$3+0.15*$6</param><param>$1</param><param>$5+284*$1</param><param>0</param><param>0</param><param>0.384*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2-0.63*$1*$6</param><param>$3+0.055*$6</param><param>$1</param><param>$5+194*$1</param><param>0</param><param>0</param><param>0.424*$6</param><param>2.9*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2-0.735*$1*$6</param><param>$3+0.476*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.384*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2-0.355*$1*$6</param><param>$3+0.571*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.505*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2+0.105*$1*$6</param><param>$3-0.185*$6</param><param>$1</param><param>$5+177.366*$1</param><param>-50*$1</param><param>0.864*$6</param><param>0</param><param>5.1*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2+0.621*$1*$6</param><param>$3-1.271*$6</param><param>$1</param><param>$5+173.509*$1</param><param>20*$1</param><param>1.598*$6</param><param>0</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-orbs"><param>$2+0.24*$1*$6</param><param>$3+0.315*$6</param><param>$1</param><param>$5+288.574*$1</param><param>0</param><param>0</param><param>0.507*$6</param><param>3.5*$4+0.75</param></actionRef>
    <actionRef label="hammer copper-pellets"><param>$2-0.505*$1*$6</param><param>$3+0.235*$6</param><param>$1</param><param>$5+105.507*$1</param><param>0</param><param>0</param><param>0.768*$6</param><param>6.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+150.637*$1</direction><speed type="absolute">0.5*$6</speed><bulletRef label="copper-pellet:hammer"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hammer copper-pellets"><param>$2-0.543*$1*$6</param><param>$3+0.386*$6</param><param>$1</param><param>$5+104*$1</param><param>0</param><param>0</param><param>0.687*$6</param><param>5.4*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+166.049*$1</direction><speed type="absolute">0.561*$6</speed><bulletRef label="copper-pellet:hammer"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="hammer orbs"><param>$2-0.12*$1*$6</param><param>$3+0.055*$6</param><param>$1</param><param>$5+14*$1</param><param>0</param><param>0</param><param>1.051*$6</param><param>7.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+284*$1</direction><speed type="absolute">0.101*$6</speed><bulletRef label="orb:hammer"><param>$2+0.24*$1*$6</param><param>$3-0.961*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+14*$1</direction><speed type="absolute">0.101*$6</speed><bulletRef label="orb:hammer"><param>$2+0.24*$1*$6</param><param>$3-0.961*$6</param><param>$1</param></bulletRef></fire>
    <actionRef label="hammer orbs"><param>$2+0.34*$1*$6</param><param>$3-0.936*$6</param><param>$1</param><param>$5+194*$1</param><param>0</param><param>0</param><param>1.051*$6</param><param>7.2*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hammer copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:hammer">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>99/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>70/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.8</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hammer copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:hammer">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>99/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>70/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.8</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="hammer orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:hammer"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:hammer">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>99/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>70/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.8</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="sparks">
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+45*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+225*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="sparks pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+315*$1</param><param>0</param><param>0.098*$6</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="sparks pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:sparks"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:sparks"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:sparks">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>123/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
