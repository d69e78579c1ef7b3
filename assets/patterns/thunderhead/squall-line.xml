<?xml version="1.0"?>
<!-- Rain clouds blow in from each side by turns. Keep to windward. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.446 + 1.354/(1 + 4.815*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="squall"><param>1</param><param>0.854</param><param>1.281</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="squall"><param>-1</param><param>-0.854</param><param>1.281</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>140*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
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
    <wait>150*$1</wait>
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
  <action label="squall">
    <actionRef label="squall orbs"><param>$2-0.363*$1</param><param>$3-0.153</param><param>$1</param><param>$5+197.804*$1</param><param>170*$1</param><param>0.159</param><param>0</param><param>5.0*$4+0.5</param></actionRef>
    <actionRef label="squall orbs"><param>$2-0.079*$1</param><param>$3-0.225</param><param>$1</param><param>$5+288.48*$1</param><param>130*$1</param><param>0.273</param><param>0</param><param>6.5*$4+0.5</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.259*$1</param><param>$3-0.213</param><param>$1</param><param>$5+326.801*$1</param><param>110*$1</param><param>0.184</param><param>0</param><param>3.7*$4+0.5</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.4*$1</param><param>$3-0.13</param><param>$1</param><param>$5+18.18*$1</param><param>150*$1</param><param>0.131</param><param>0</param><param>3.6*$4+0.5</param></actionRef>
    <actionRef label="squall orbs"><param>$2+0.427*$1</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.828</param><param>8.7*$4+0.5</param></actionRef>
    <actionRef label="squall bolt-pellets"><param>$2-0.327*$1</param><param>$3+0.142</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.399</param><param>4.9*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+220.855*$1</direction><speed type="absolute">0.686</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2-0.1*$1</param><param>$3+0.142</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.399</param><param>4.9*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+203.385*$1</direction><speed type="absolute">0.566</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2+0.128*$1</param><param>$3+0.142</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.399</param><param>4.9*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.519</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="squall bolt-pellets"><param>$2+0.356*$1</param><param>$3+0.142</param><param>$1</param><param>$5+198.435*$1</param><param>0</param><param>0</param><param>0.399</param><param>4.9*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+156.615*$1</direction><speed type="absolute">0.566</speed><bulletRef label="bolt-pellet:squall"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="squall orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:squall">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.22*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="squall bolt-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-pellet:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-pellet:squall"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-pellet:squall">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>-0.22*$3</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
