<?xml version="1.0"?>
<!-- Forms come in threes. Go between two copies, and find the gap in the next three. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="top copy"><param>1</param><param>-1.205</param><param>1.17</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>-0.086</param><param>1.59</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.167</param><param>1.284</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="top copy"><param>1</param><param>1.347</param><param>1.17</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>0.601</param><param>1.59</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>-0.7</param><param>1.284</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.506 + 2.194/(1 + 11.481*$rank)</param></actionRef>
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
  <action label="top copy">
    <actionRef label="top copy wax-pellets"><param>$2-0.269*$1</param><param>$3-0.369</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.377</param><param>4.7*$4+0.5</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.113*$1</param><param>$3-0.369</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.217</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.269*$1</param><param>$3-0.213</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.573</param><param>7.1*$4+0.5</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.269*$1</param><param>$3+0.369</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.531</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2-0.269*$1</param><param>$3+0.369</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.727</param><param>9.0*$4+0.5</param></actionRef>
    <actionRef label="top copy glass-pellets"><param>$2-0.142*$1</param><param>$3-0.099</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.28</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.171</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.142*$1</param><param>$3+0.057</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.28</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.151</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.142*$1</param><param>$3+0.213</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.091</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.142*$1</param><param>$3+0.213</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.214</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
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
      <wait>143/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="second copy">
    <actionRef label="second copy copper-pellets"><param>$2-0.327*$1</param><param>$3-0.447</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.456</param><param>4.7*$4+0.5</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.137*$1</param><param>$3-0.447</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.263</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.327*$1</param><param>$3-0.258</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.693</param><param>7.1*$4+0.5</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.327*$1</param><param>$3+0.447</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.642</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2-0.327*$1</param><param>$3+0.447</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.878</param><param>9.0*$4+0.5</param></actionRef>
    <actionRef label="second copy glass-pellets"><param>$2-0.172*$1</param><param>$3-0.12</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.338</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.206</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.172*$1</param><param>$3+0.069</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.338</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.182</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.172*$1</param><param>$3+0.258</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.11</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.172*$1</param><param>$3+0.258</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.258</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>118/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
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
      <wait>118/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="third copy">
    <actionRef label="third copy plasma-pellets"><param>$2-0.296*$1</param><param>$3-0.405</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.414</param><param>4.7*$4+0.5</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.125*$1</param><param>$3-0.405</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.238</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.296*$1</param><param>$3-0.233</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.628</param><param>7.1*$4+0.5</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.296*$1</param><param>$3+0.405</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.582</param><param>6.6*$4+0.5</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2-0.296*$1</param><param>$3+0.405</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.797</param><param>9.0*$4+0.5</param></actionRef>
    <actionRef label="third copy glass-pellets"><param>$2-0.156*$1</param><param>$3-0.109</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.307</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.187</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.156*$1</param><param>$3+0.062</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.307</param><param>3.5*$4+0.5</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.165</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.156*$1</param><param>$3+0.233</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.1</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.156*$1</param><param>$3+0.233</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.234</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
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
      <wait>131/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.4</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
