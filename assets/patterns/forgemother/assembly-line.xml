<?xml version="1.0"?>
<!-- Gears turn down the field, a great one and a small. Pass between them, close to the small. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.332 + 3.568/(1 + 11.759*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="great gear"><param>1</param><param>-0.844*(1.09 - 0.3*$rank)</param><param>1.233</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="small gear"><param>1</param><param>1.115*(1.09 - 0.3*$rank)</param><param>1.223</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="great gear"><param>-1</param><param>0.844*(1.09 - 0.3*$rank)</param><param>1.233</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="small gear"><param>-1</param><param>-1.115*(1.09 - 0.3*$rank)</param><param>1.223</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>165*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.332 + 3.568/(1 + 11.759*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.332 + 3.568/(1 + 11.759*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">-24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-48</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 4"><param>0.332 + 3.568/(1 + 11.759*$rank)</param></actionRef>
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
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="great gear">
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+11.571*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+23.143*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+25.714*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+28.286*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+37.286*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+46.286*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+48.857*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+51.429*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+63*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+74.571*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+77.143*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+79.714*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+88.714*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+97.714*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+100.286*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+102.857*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+114.429*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+126*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+128.571*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+131.143*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+140.143*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+149.143*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+151.714*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+154.286*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+165.857*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+177.429*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+182.571*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+191.571*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+200.571*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+203.143*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+205.714*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+217.286*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+228.857*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+231.429*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+234*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+243*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+252*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+254.571*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+257.143*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+268.714*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+280.286*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+282.857*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+285.429*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+294.429*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+303.429*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+306*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+308.571*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+320.143*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+331.714*$1</direction><speed type="absolute">0.397</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+334.286*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+336.857*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+345.857*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+354.857*$1</direction><speed type="absolute">0.525</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+357.429*$1</direction><speed type="absolute">0.461</speed><bulletRef label="copper-pellet:great gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="great gear orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.154</param><param>0</param><param>10.4*$4+0.75</param></actionRef>
  </action>
  <bullet label="copper-pellet:great gear">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>156/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.367*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="great gear orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:great gear"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:great gear"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:great gear">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>156/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.367*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="small gear">
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+32.4*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+36*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+39.6*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+52.2*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+64.8*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+68.4*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+72*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+104.4*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+108*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+111.6*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+124.2*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+136.8*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+140.4*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+144*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.4*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+183.6*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+196.2*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+208.8*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+212.4*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+216*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+248.4*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+252*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+255.6*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+268.2*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+280.8*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+284.4*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+288*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+320.4*$1</direction><speed type="absolute">0.227</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+324*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+327.6*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+340.2*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+352.8*$1</direction><speed type="absolute">0.369</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+356.4*$1</direction><speed type="absolute">0.298</speed><bulletRef label="pellet:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:small gear"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="pellet:small gear">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>141/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.406*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <bullet label="heavy:small gear">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>141/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.406*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
