<?xml version="1.0"?>
<!-- Sailing ships tack across the field, with round shot between them. Pass astern of each. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="ship"><param>1</param><param>-0.843</param><param>1.393</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>160*$1</wait>
    <actionRef label="ship"><param>-1</param><param>0.843</param><param>1.393</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>160*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>200</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="absolute">146</direction><speed type="absolute">1.3</speed><bullet label="heavy:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">34</direction><speed type="absolute">1.3</speed><bullet label="heavy:"/></fire>
      </action>
    </repeat>
    <wait>320*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>120</wait>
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
    <wait>240*$1</wait>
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
  <action label="ship">
    <actionRef label="ship flare-orbs"><param>$2-0.572*$1</param><param>$3+0.205</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>1.127</param><param>11.6*$4+0.5</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2+0.572*$1</param><param>$3+0.205</param><param>$1</param><param>$5+217.405*$1</param><param>0</param><param>0</param><param>0.309</param><param>3.2*$4+0.5</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2+0.381*$1</param><param>$3+0.454</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.78</param><param>8.0*$4+0.5</param></actionRef>
    <actionRef label="ship flare-orbs"><param>$2-0.41*$1</param><param>$3+0.454</param><param>$1</param><param>$5+327.095*$1</param><param>0</param><param>0</param><param>0.293</param><param>3.0*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.059*$1</param><param>$3-0.572</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.636</param><param>6.5*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.059*$1</param><param>$3+0.073</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.419</param><param>4.3*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2+0.484*$1</param><param>$3+0.073</param><param>$1</param><param>$5+326.611*$1</param><param>0</param><param>0</param><param>0.761</param><param>7.8*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.088*$1</param><param>$3-0.41</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.477</param><param>4.9*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.088*$1</param><param>$3+0.073</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.361</param><param>3.7*$4+0.5</param></actionRef>
    <actionRef label="ship orbs"><param>$2-0.454*$1</param><param>$3+0.073</param><param>$1</param><param>$5+37.147*$1</param><param>0</param><param>0</param><param>0.598</param><param>6.1*$4+0.5</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="ship flare-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-orb:ship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="ship orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:ship"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:ship">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0.2*$3</horizontal><vertical>1.15</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
