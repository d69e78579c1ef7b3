<?xml version="1.0"?>
<!-- Bolts hang in the sky, and then strike. Leave the column under each, and mind the lance. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="bolt"><param>1</param><param>0.928</param><param>1.178</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="bolt"><param>-1</param><param>-0.428</param><param>1.249</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="bolt"><param>-1</param><param>-0.999</param><param>1.178</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="bolt"><param>1</param><param>0.428</param><param>1.249</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>100*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>170*$1</wait>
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
  <action label="bolt">
    <actionRef label="bolt bolt-orbs"><param>$2-0.043*$1</param><param>$3-0.628</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.338</param><param>3.6*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2+0.3*$1</param><param>$3-0.628</param><param>$1</param><param>$5+204.444*$1</param><param>0</param><param>0</param><param>0.51</param><param>5.4*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2+0.086*$1</param><param>$3-0.157</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.239</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2+0.328*$1</param><param>$3-0.157</param><param>$1</param><param>$5+213.465*$1</param><param>0</param><param>0</param><param>0.996</param><param>10.5*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2-0.228*$1</param><param>$3+0.685</param><param>$1</param><param>$5+14.349*$1</param><param>0</param><param>0</param><param>0.625</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2-0.071*$1</param><param>$3+0.071</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.225</param><param>2.4*$4+0.5</param></actionRef>
    <actionRef label="bolt bolt-orbs"><param>$2-0.3*$1</param><param>$3+0.071</param><param>$1</param><param>$5+20.171*$1</param><param>0</param><param>0</param><param>0.735</param><param>7.7*$4+0.5</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bolt bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:bolt"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:bolt"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:bolt">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>142/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>30/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>-0.2*$3</horizontal><vertical>1.9</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
