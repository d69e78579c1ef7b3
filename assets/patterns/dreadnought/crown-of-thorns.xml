<!-- Five petals open and part, and a crown follows. Slip between the petals as they spread. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="petal"><param>1</param><param>0</param><param>1.429</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="inner petal"><param>1</param><param>0.658*(1.07 - 0.2*$rank)</param><param>1.271</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="inner petal"><param>-1</param><param>-0.658*(1.07 - 0.2*$rank)</param><param>1.271</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="outer petal"><param>1</param><param>1.178*(1.07 - 0.2*$rank)</param><param>0.857</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="outer petal"><param>-1</param><param>-1.178*(1.07 - 0.2*$rank)</param><param>0.857</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>250*$1</wait>
    <actionRef label="crown"><param>1</param><param>0</param><param>1.595</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>230*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>130</wait>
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
    <wait>260*$1</wait>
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
  <action label="petal">
    <actionRef label="petal orbs"><param>$2-0.284*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+34*$1</param><param>112*$1</param><param>0.5*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <actionRef label="petal orbs"><param>$2+0.284*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+214*$1</param><param>112*$1</param><param>0.5*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+190.823*$1</direction><speed type="absolute">0.513*$6</speed><bulletRef label="kite:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.593*$6</speed><bulletRef label="kite:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+169.177*$1</direction><speed type="absolute">0.513*$6</speed><bulletRef label="kite:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="petal orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>135/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="heavy:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>135/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="kite:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>135/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="inner petal">
    <actionRef label="inner petal orbs"><param>$2-0.254*$1*$6</param><param>$3+0.124*$6</param><param>$1</param><param>$5+8*$1</param><param>112*$1</param><param>0.498*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <actionRef label="inner petal orbs"><param>$2+0.254*$1*$6</param><param>$3-0.124*$6</param><param>$1</param><param>$5+188*$1</param><param>112*$1</param><param>0.498*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+334*$1</direction><speed type="absolute">0</speed><bulletRef label="heavy:inner petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+164.823*$1</direction><speed type="absolute">0.51*$6</speed><bulletRef label="kite:inner petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+154*$1</direction><speed type="absolute">0.59*$6</speed><bulletRef label="kite:inner petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+143.177*$1</direction><speed type="absolute">0.51*$6</speed><bulletRef label="kite:inner petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="inner petal orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:inner petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:inner petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:inner petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>136/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.35*$3</horizontal><vertical>0.9</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="heavy:inner petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>136/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.35*$3</horizontal><vertical>0.9</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="kite:inner petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>136/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.35*$3</horizontal><vertical>0.9</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="outer petal">
    <actionRef label="outer petal orbs"><param>$2-0.159*$1*$6</param><param>$3+0.218*$6</param><param>$1</param><param>$5+340*$1</param><param>112*$1</param><param>0.476*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <actionRef label="outer petal orbs"><param>$2+0.159*$1*$6</param><param>$3-0.218*$6</param><param>$1</param><param>$5+160*$1</param><param>112*$1</param><param>0.476*$6</param><param>0</param><param>9.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+306*$1</direction><speed type="absolute">0</speed><bulletRef label="heavy:outer petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+136.823*$1</direction><speed type="absolute">0.488*$6</speed><bulletRef label="kite:outer petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+126*$1</direction><speed type="absolute">0.563*$6</speed><bulletRef label="kite:outer petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+115.177*$1</direction><speed type="absolute">0.488*$6</speed><bulletRef label="kite:outer petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="outer petal orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:outer petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:outer petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:outer petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>142/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.5*$3</horizontal><vertical>0.7</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="heavy:outer petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>142/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.5*$3</horizontal><vertical>0.7</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="kite:outer petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>142/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>55/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.5*$3</horizontal><vertical>0.7</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="crown">
    <actionRef label="crown flare-orbs"><param>$2+0</param><param>$3-0.468*$6</param><param>$1</param><param>$5+149.421*$1</param><param>0</param><param>0</param><param>0.532*$6</param><param>3.5*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2+0.276*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+46.637*$1</param><param>0</param><param>0</param><param>0.516*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2+0.659*$1*$6</param><param>$3-0.362*$6</param><param>$1</param><param>$5+191.31*$1</param><param>0</param><param>0</param><param>0.743*$6</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2+0.51*$1*$6</param><param>$3+0.383*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>1*$6</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2-0.51*$1*$6</param><param>$3+0.383*$6</param><param>$1</param><param>$5+348.69*$1</param><param>0</param><param>0</param><param>0.743*$6</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2-0.659*$1*$6</param><param>$3-0.362*$6</param><param>$1</param><param>$5+133.363*$1</param><param>0</param><param>0</param><param>0.516*$6</param><param>3.4*$4+0.75</param></actionRef>
    <actionRef label="crown flare-orbs"><param>$2-0.276*$1*$6</param><param>$3+0</param><param>$1</param><param>$5+30.579*$1</param><param>0</param><param>0</param><param>0.532*$6</param><param>3.5*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.604*$6</speed><bulletRef label="kite:crown"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+55.923*$1</direction><speed type="absolute">0.855*$6</speed><bulletRef label="kite:crown"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+304.077*$1</direction><speed type="absolute">0.855*$6</speed><bulletRef label="kite:crown"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="crown flare-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-orb:crown"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-orb:crown"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-orb:crown">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>96/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="kite:crown">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>96/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
