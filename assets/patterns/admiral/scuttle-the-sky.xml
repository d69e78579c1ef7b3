<!-- The stars come down, great and small, under slanting lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="great star"><param>1</param><param>-0.954*(1.07 - 0.2*$rank)</param><param>1.159</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="small star"><param>1</param><param>1.292*(1.07 - 0.2*$rank)</param><param>1.097</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="small star"><param>1</param><param>0.587*(1.07 - 0.2*$rank)</param><param>1.332</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>75*$1</wait>
    <actionRef label="great star"><param>-1</param><param>0.954*(1.07 - 0.2*$rank)</param><param>1.159</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <actionRef label="small star"><param>-1</param><param>-1.292*(1.07 - 0.2*$rank)</param><param>1.097</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="small star"><param>-1</param><param>-0.587*(1.07 - 0.2*$rank)</param><param>1.332</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>75*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-15</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire><direction type="sequence">30</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>160*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>85</wait>
    <actionRef label="thread 3"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>170*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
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
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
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
  <action label="top6">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>75</wait>
    <actionRef label="thread 6"><param>0.742 + 3.858/(1 + 26.032*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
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
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="great star">
    <actionRef label="great star plasma-orbs"><param>$2+0</param><param>$3-0.527*$6</param><param>$1</param><param>$5+160.519*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.125*$1*$6</param><param>$3-0.173*$6</param><param>$1</param><param>$5+91.481*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.501*$1*$6</param><param>$3-0.163*$6</param><param>$1</param><param>$5+232.519*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.203*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+163.481*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.31*$1*$6</param><param>$3+0.426*$6</param><param>$1</param><param>$5+304.519*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0</param><param>$3+0.213*$6</param><param>$1</param><param>$5+235.481*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.31*$1*$6</param><param>$3+0.426*$6</param><param>$1</param><param>$5+16.519*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.203*$1*$6</param><param>$3+0.066*$6</param><param>$1</param><param>$5+307.481*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.501*$1*$6</param><param>$3-0.163*$6</param><param>$1</param><param>$5+88.519*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.125*$1*$6</param><param>$3-0.173*$6</param><param>$1</param><param>$5+19.481*$1</param><param>0</param><param>0</param><param>0.371*$6</param><param>3.8*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+160.833*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0</param><param>$3-0.251*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+160.833*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0</param><param>$3-0.251*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+91.167*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0.059*$1*$6</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+91.167*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0.059*$1*$6</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+232.833*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0.239*$1*$6</param><param>$3-0.078*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+232.833*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0.239*$1*$6</param><param>$3-0.078*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+163.167*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0.095*$1*$6</param><param>$3+0.031*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+163.167*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0.095*$1*$6</param><param>$3+0.031*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+304.833*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0.147*$1*$6</param><param>$3+0.203*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+304.833*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0.147*$1*$6</param><param>$3+0.203*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+235.167*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2+0</param><param>$3+0.1*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+235.167*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2+0</param><param>$3+0.1*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+16.833*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2-0.147*$1*$6</param><param>$3+0.203*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+16.833*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2-0.147*$1*$6</param><param>$3+0.203*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+307.167*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2-0.095*$1*$6</param><param>$3+0.031*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+307.167*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2-0.095*$1*$6</param><param>$3+0.031*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+88.833*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2-0.239*$1*$6</param><param>$3-0.078*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+88.833*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2-0.239*$1*$6</param><param>$3-0.078*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+19.167*$1</direction><speed type="absolute">0</speed><bulletRef label="flare-pellet:great star"><param>$2-0.059*$1*$6</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+19.167*$1</direction><speed type="absolute">0.089*$6</speed><bulletRef label="flare-pellet:great star"><param>$2-0.059*$1*$6</param><param>$3-0.081*$6</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="great star plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:great star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:great star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:great star">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.15*$3</horizontal><vertical>1.25</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="flare-pellet:great star">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>149/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.15*$3</horizontal><vertical>1.25</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="small star">
    <actionRef label="small star glass-pellets"><param>$2+0</param><param>$3-0.345*$6</param><param>$1</param><param>$5+160.231*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.083*$1*$6</param><param>$3-0.114*$6</param><param>$1</param><param>$5+91.769*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.328*$1*$6</param><param>$3-0.106*$6</param><param>$1</param><param>$5+232.231*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.134*$1*$6</param><param>$3+0.044*$6</param><param>$1</param><param>$5+163.769*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.203*$1*$6</param><param>$3+0.279*$6</param><param>$1</param><param>$5+304.231*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0</param><param>$3+0.141*$6</param><param>$1</param><param>$5+235.769*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.203*$1*$6</param><param>$3+0.279*$6</param><param>$1</param><param>$5+16.231*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.134*$1*$6</param><param>$3+0.044*$6</param><param>$1</param><param>$5+307.769*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.328*$1*$6</param><param>$3-0.106*$6</param><param>$1</param><param>$5+88.231*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.083*$1*$6</param><param>$3-0.114*$6</param><param>$1</param><param>$5+19.769*$1</param><param>0</param><param>0</param><param>0.241*$6</param><param>2.5*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="small star glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:small star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:small star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:small star">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.45</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
