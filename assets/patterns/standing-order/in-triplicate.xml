<?xml version="1.0"?>
<!-- Forms come in threes. Go between two copies, and find the gap in the next three. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="top copy"><param>1</param><param>-1.172*(1.07 - 0.2*$rank)</param><param>1.046</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>-0.078*(1.07 - 0.2*$rank)</param><param>1.436</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.128*(1.07 - 0.2*$rank)</param><param>1.034</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="top copy"><param>1</param><param>-0.697*(1.07 - 0.2*$rank)</param><param>1.046</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>0.388*(1.07 - 0.2*$rank)</param><param>1.436</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.191*(1.07 - 0.2*$rank)</param><param>1.034</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-24</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.729 + 2.471/(1 + 14.921*$rank)</param></actionRef>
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
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="top copy">
    <actionRef label="top copy wax-pellets"><param>$2-0.266*$1</param><param>$3-0.38</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.313</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.051*$1</param><param>$3-0.38</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.301</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.266*$1</param><param>$3-0.165</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.538</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.266*$1</param><param>$3+0.38</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.526</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2-0.266*$1</param><param>$3+0.38</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.751</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1</param><param>$3-0.304</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.069</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1</param><param>$3-0.304</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1</param><param>$3-0.165</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.069</speed><bulletRef label="wax-pellet:top copy"><param>$2+0.051*$1</param><param>$3-0.165</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.248</speed><bulletRef label="wax-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.152*$1</param><param>$3-0.013</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.151</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.152*$1</param><param>$3+0.114</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.188</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.152*$1</param><param>$3+0.241</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.081</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.152*$1</param><param>$3+0.241</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.238</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="top copy wax-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="wax-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="wax-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="wax-pellet:top copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>160/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="top copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:top copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:top copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>160/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="second copy">
    <actionRef label="second copy copper-pellets"><param>$2-0.326*$1</param><param>$3-0.466</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.382</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.062*$1</param><param>$3-0.466</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.367</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.326*$1</param><param>$3-0.202</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.657</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.326*$1</param><param>$3+0.466</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.642</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2-0.326*$1</param><param>$3+0.466</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.917</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1</param><param>$3-0.373</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.084</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1</param><param>$3-0.373</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1</param><param>$3-0.202</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.084</speed><bulletRef label="copper-pellet:second copy"><param>$2+0.062*$1</param><param>$3-0.202</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.303</speed><bulletRef label="copper-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.186*$1</param><param>$3-0.016</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.367</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.184</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.186*$1</param><param>$3+0.14</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.367</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.229</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.186*$1</param><param>$3+0.295</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.099</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.186*$1</param><param>$3+0.295</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.291</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="second copy copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:second copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="second copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:second copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:second copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="third copy">
    <actionRef label="third copy plasma-pellets"><param>$2-0.263*$1</param><param>$3-0.376</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.309</param><param>4.0*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.05*$1</param><param>$3-0.376</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.298</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.263*$1</param><param>$3-0.163</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.532</param><param>6.9*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.263*$1</param><param>$3+0.376</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.52</param><param>6.7*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2-0.263*$1</param><param>$3+0.376</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.743</param><param>9.6*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1</param><param>$3-0.301</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.068</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1</param><param>$3-0.301</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1</param><param>$3-0.163</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.068</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0.05*$1</param><param>$3-0.163</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+49.086*$1</direction><speed type="absolute">0.246</speed><bulletRef label="plasma-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.15*$1</param><param>$3-0.013</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.297</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+85.236*$1</direction><speed type="absolute">0.149</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.15*$1</param><param>$3+0.113</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.297</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+126.87*$1</direction><speed type="absolute">0.186</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.15*$1</param><param>$3+0.238</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.08</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.15*$1</param><param>$3+0.238</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+176.987*$1</direction><speed type="absolute">0.235</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="third copy plasma-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-pellet:third copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="third copy glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:third copy"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:third copy">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
