<?xml version="1.0"?>
<!-- Spanners and nuts, while seams of rivets bounce off the sides. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="spanner"><param>1</param><param>-0.751</param><param>1.313</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="nut"><param>1</param><param>1.06</param><param>1.541</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="spanner"><param>-1</param><param>0.751</param><param>1.313</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="nut"><param>1</param><param>-1.06</param><param>1.541</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>150</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="absolute">125</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>4</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire><direction type="sequence">110</direction><speed type="absolute">1.8</speed><bullet label="prism:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>300*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>95</wait>
    <actionRef label="thread 3"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>190*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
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
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="spanner">
    <actionRef label="spanner copper-orbs"><param>$2+0.274*$1</param><param>$3-0.739</param><param>$1</param><param>$5+208*$1</param><param>0</param><param>0</param><param>0.251</param><param>2.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+118*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-orb:spanner"><param>$2+0.154*$1</param><param>$3-0.513</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+118*$1</direction><speed type="absolute">0.104</speed><bulletRef label="copper-orb:spanner"><param>$2+0.154*$1</param><param>$3-0.513</param><param>$1</param></bulletRef></fire>
    <actionRef label="spanner copper-orbs"><param>$2+0.339*$1</param><param>$3-0.415</param><param>$1</param><param>$5+28*$1</param><param>0</param><param>0</param><param>0.251</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.252*$1</param><param>$3-0.464</param><param>$1</param><param>$5+49.685*$1</param><param>140*$1</param><param>0.268</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.206*$1</param><param>$3-0.196</param><param>$1</param><param>$5+208*$1</param><param>0</param><param>0</param><param>0.887</param><param>8.9*$4+0.5</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2-0.296*$1</param><param>$3+0.557</param><param>$1</param><param>$5+118*$1</param><param>180*$1</param><param>0.089</param><param>0</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2-0.375*$1</param><param>$3+0.514</param><param>$1</param><param>$5+28*$1</param><param>0</param><param>0</param><param>0.887</param><param>8.9*$4+0.5</param></actionRef>
    <actionRef label="spanner copper-orbs"><param>$2+0.244*$1</param><param>$3-0.468</param><param>$1</param><param>$5+226.315*$1</param><param>140*$1</param><param>0.268</param><param>0</param><param>6.6*$4+0.5</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="spanner copper-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-orb:spanner"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-orb:spanner"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-orb:spanner">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>135/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="nut">
    <actionRef label="nut orbs"><param>$2+0</param><param>$3-0.405</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0.35*$1</param><param>$3-0.202</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0.35*$1</param><param>$3+0.202</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut orbs"><param>$2+0</param><param>$3+0.405</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut orbs"><param>$2-0.35*$1</param><param>$3+0.202</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut orbs"><param>$2-0.35*$1</param><param>$3-0.202</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.397</param><param>3.1*$4+0.5</param></actionRef>
    <actionRef label="nut pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.161</param><param>0</param><param>9.3*$4+0.5</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="nut orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:nut">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>106/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="nut pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:nut"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:nut">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>106/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
