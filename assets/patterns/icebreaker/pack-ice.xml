<!-- Six-sided floes drift down in threes. Follow the leads between them. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="floe"><param>1</param><param>-0.906*(1.07 - 0.2*$rank)</param><param>1.255</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chip"><param>1</param><param>1.128*(1.07 - 0.2*$rank)</param><param>1.421</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="floe"><param>1</param><param>0.906*(1.07 - 0.2*$rank)</param><param>1.255</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="chip"><param>1</param><param>-1.128*(1.07 - 0.2*$rank)</param><param>1.421</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.72 + 2.08/(1 + 11.746*$rank)</param></actionRef>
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
  <action label="floe">
    <actionRef label="floe ice-orbs"><param>$2-0.258*$1*$6</param><param>$3-0.418*$6</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.029*$1*$6</param><param>$3-0.286*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.029*$1*$6</param><param>$3-0.021*$6</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.258*$1*$6</param><param>$3+0.112*$6</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.487*$1*$6</param><param>$3-0.021*$6</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.487*$1*$6</param><param>$3-0.286*$6</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.258*$1*$6</param><param>$3-0.418*$6</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.487*$1*$6</param><param>$3-0.286*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.487*$1*$6</param><param>$3-0.021*$6</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.258*$1*$6</param><param>$3+0.112*$6</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.029*$1*$6</param><param>$3-0.021*$6</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.029*$1*$6</param><param>$3-0.286*$6</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0</param><param>$3+0.028*$6</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.229*$1*$6</param><param>$3+0.16*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.229*$1*$6</param><param>$3+0.425*$6</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0</param><param>$3+0.558*$6</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.229*$1*$6</param><param>$3+0.425*$6</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.229*$1*$6</param><param>$3+0.16*$6</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.261*$6</param><param>2.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+300.735*$1</direction><speed type="absolute">0.296*$6</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+59.265*$1</direction><speed type="absolute">0.296*$6</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.289*$6</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="floe ice-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-orb:floe"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-orb:floe"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-orb:floe">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>145/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="burr:floe">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>145/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="chip">
    <fire><direction type="absolute">$5+120*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2+0</param><param>$3-0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+120*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2+0</param><param>$3-0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2+0.203*$1*$6</param><param>$3-0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2+0.203*$1*$6</param><param>$3-0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2+0.203*$1*$6</param><param>$3+0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2+0.203*$1*$6</param><param>$3+0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2+0</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2+0</param><param>$3+0.234*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+360*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2-0.203*$1*$6</param><param>$3+0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+360*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2-0.203*$1*$6</param><param>$3+0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0</speed><bulletRef label="pellet:chip"><param>$2-0.203*$1*$6</param><param>$3-0.117*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0.115*$6</speed><bulletRef label="pellet:chip"><param>$2-0.203*$1*$6</param><param>$3-0.117*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="pellet:chip">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>122/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
