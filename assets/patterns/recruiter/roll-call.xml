<?xml version="1.0"?>
<!-- Soldiers fall in, salute, and march. Slip between two files, and change lanes for the next rank. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="man"><param>1</param><param>-1.404</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>-0.48</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>0.48</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>1.404</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="man"><param>1</param><param>0.946</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>0</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>10*$1</wait>
    <actionRef label="man"><param>1</param><param>-0.946</param><param>1.22</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>75</wait>
    <actionRef label="thread 2"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.486 + 1.714/(1 + 7.778*$rank)</param></actionRef>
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
  <action label="man">
    <actionRef label="man orbs"><param>$2+0</param><param>$3-0.266</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.087</param><param>0</param><param>5.6*$4+0.5</param></actionRef>
    <actionRef label="man ice-pellets"><param>$2+0</param><param>$3-0.118</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.233</param><param>2.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.117</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="man ice-pellets"><param>$2-0.133*$1</param><param>$3+0.399</param><param>$1</param><param>$5+27.897*$1</param><param>0</param><param>0</param><param>0.28</param><param>3.3*$4+0.5</param></actionRef>
    <actionRef label="man ice-pellets"><param>$2+0</param><param>$3+0.148</param><param>$1</param><param>$5+152.103*$1</param><param>0</param><param>0</param><param>0.28</param><param>3.3*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+161.565*$1</direction><speed type="absolute">0.415</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="man ice-pellets"><param>$2-0.177*$1</param><param>$3+0.074</param><param>$1</param><param>$5+47.49*$1</param><param>0</param><param>0</param><param>0.237</param><param>2.8*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+65.556*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3-0.089</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+65.556*$1</direction><speed type="absolute">0.088</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3-0.089</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+324.462*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.163*$1</param><param>$3-0.163</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+18.435*$1</direction><speed type="absolute">0.276</speed><bulletRef label="ice-pellet:man"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2-0.081*$1</param><param>$3-0.384</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.08</speed><bulletRef label="ice-pellet:man"><param>$2-0.081*$1</param><param>$3-0.384</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2-0.081*$1</param><param>$3-0.547</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.08</speed><bulletRef label="ice-pellet:man"><param>$2-0.081*$1</param><param>$3-0.547</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.081*$1</param><param>$3-0.547</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.08</speed><bulletRef label="ice-pellet:man"><param>$2+0.081*$1</param><param>$3-0.547</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0</speed><bulletRef label="ice-pellet:man"><param>$2+0.081*$1</param><param>$3-0.384</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.08</speed><bulletRef label="ice-pellet:man"><param>$2+0.081*$1</param><param>$3-0.384</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="man orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="orb:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="orb:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb:man">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>137/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>25/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="man ice-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-pellet:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-pellet:man"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-pellet:man">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>137/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>25/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
