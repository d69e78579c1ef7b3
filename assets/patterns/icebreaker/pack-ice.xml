<?xml version="1.0"?>
<!-- Six-sided floes drift down in threes. Follow the leads between them. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="floe"><param>1</param><param>-0.837</param><param>1.435</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="chip"><param>1</param><param>1.151</param><param>1.63</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="floe"><param>1</param><param>0.837</param><param>1.435</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="chip"><param>1</param><param>-1.151</param><param>1.63</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2.4</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>130*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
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
  <action label="floe">
    <actionRef label="floe ice-orbs"><param>$2-0.295*$1</param><param>$3-0.478</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.033*$1</param><param>$3-0.327</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.033*$1</param><param>$3-0.024</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.295*$1</param><param>$3+0.128</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.557*$1</param><param>$3-0.024</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.557*$1</param><param>$3-0.327</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.295*$1</param><param>$3-0.478</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.557*$1</param><param>$3-0.327</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.557*$1</param><param>$3-0.024</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.295*$1</param><param>$3+0.128</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.033*$1</param><param>$3-0.024</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.033*$1</param><param>$3-0.327</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0</param><param>$3+0.032</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.262*$1</param><param>$3+0.183</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0.262*$1</param><param>$3+0.486</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2+0</param><param>$3+0.638</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.262*$1</param><param>$3+0.486</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <actionRef label="floe ice-orbs"><param>$2-0.262*$1</param><param>$3+0.183</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.298</param><param>2.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+300.735*$1</direction><speed type="absolute">0.338</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+59.265*$1</direction><speed type="absolute">0.338</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.33</speed><bulletRef label="burr:floe"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>127/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="burr:floe">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>127/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="chip">
    <actionRef label="chip pellets"><param>$2+0</param><param>$3-0.269</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="chip pellets"><param>$2+0.233*$1</param><param>$3-0.134</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="chip pellets"><param>$2+0.233*$1</param><param>$3+0.134</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="chip pellets"><param>$2+0</param><param>$3+0.269</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="chip pellets"><param>$2-0.233*$1</param><param>$3+0.134</param><param>$1</param><param>$5+360*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="chip pellets"><param>$2-0.233*$1</param><param>$3-0.134</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.4*$4+0.5</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="chip pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:chip"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:chip"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:chip">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>106/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
