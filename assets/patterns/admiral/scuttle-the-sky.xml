<?xml version="1.0"?>
<!-- The stars come down, great and small, under slanting lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.509 + 2.291/(1 + 12.222*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="great star"><param>1</param><param>-0.946</param><param>1.287</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="small star"><param>1</param><param>1.352</param><param>1.262</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>65*$1</wait>
    <actionRef label="small star"><param>1</param><param>0.36</param><param>1.712</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="great star"><param>-1</param><param>0.946</param><param>1.287</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="small star"><param>-1</param><param>-1.352</param><param>1.262</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>65*$1</wait>
    <actionRef label="small star"><param>-1</param><param>-0.36</param><param>1.712</param><param>0.66 + 1.5*$rank - 1.05*$rank*$rank</param><param>0</param></actionRef>
    <wait>70*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>80</wait>
    <actionRef label="thread 2"><param>0.509 + 2.291/(1 + 12.222*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.509 + 2.291/(1 + 12.222*$rank)</param></actionRef>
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
    <wait>170*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.509 + 2.291/(1 + 12.222*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.509 + 2.291/(1 + 12.222*$rank)</param></actionRef>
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
  <action label="great star">
    <actionRef label="great star plasma-orbs"><param>$2+0</param><param>$3-0.636</param><param>$1</param><param>$5+160.519*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.151*$1</param><param>$3-0.208</param><param>$1</param><param>$5+91.481*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.605*$1</param><param>$3-0.197</param><param>$1</param><param>$5+232.519*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.245*$1</param><param>$3+0.08</param><param>$1</param><param>$5+163.481*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0.374*$1</param><param>$3+0.514</param><param>$1</param><param>$5+304.519*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2+0</param><param>$3+0.257</param><param>$1</param><param>$5+235.481*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.374*$1</param><param>$3+0.514</param><param>$1</param><param>$5+16.519*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.245*$1</param><param>$3+0.08</param><param>$1</param><param>$5+307.481*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.605*$1</param><param>$3-0.197</param><param>$1</param><param>$5+88.519*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star plasma-orbs"><param>$2-0.151*$1</param><param>$3-0.208</param><param>$1</param><param>$5+19.481*$1</param><param>0</param><param>0</param><param>0.447</param><param>4.4*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0</param><param>$3-0.303</param><param>$1</param><param>$5+160.833*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0.071*$1</param><param>$3-0.098</param><param>$1</param><param>$5+91.167*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0.288*$1</param><param>$3-0.094</param><param>$1</param><param>$5+232.833*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0.115*$1</param><param>$3+0.037</param><param>$1</param><param>$5+163.167*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0.178*$1</param><param>$3+0.245</param><param>$1</param><param>$5+304.833*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2+0</param><param>$3+0.121</param><param>$1</param><param>$5+235.167*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2-0.178*$1</param><param>$3+0.245</param><param>$1</param><param>$5+16.833*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2-0.115*$1</param><param>$3+0.037</param><param>$1</param><param>$5+307.167*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2-0.288*$1</param><param>$3-0.094</param><param>$1</param><param>$5+88.833*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
    <actionRef label="great star flare-pellets"><param>$2-0.071*$1</param><param>$3-0.098</param><param>$1</param><param>$5+19.167*$1</param><param>0</param><param>0</param><param>0.214</param><param>2.5*$4+0.5</param></actionRef>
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
      <wait>134/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.15*$3</horizontal><vertical>1.45</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="great star flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:great star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:great star"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:great star">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>134/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0.15*$3</horizontal><vertical>1.45</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="small star">
    <actionRef label="small star glass-pellets"><param>$2+0</param><param>$3-0.397</param><param>$1</param><param>$5+160.231*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.095*$1</param><param>$3-0.131</param><param>$1</param><param>$5+91.769*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.377*$1</param><param>$3-0.123</param><param>$1</param><param>$5+232.231*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.154*$1</param><param>$3+0.05</param><param>$1</param><param>$5+163.769*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0.233*$1</param><param>$3+0.321</param><param>$1</param><param>$5+304.231*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2+0</param><param>$3+0.162</param><param>$1</param><param>$5+235.769*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.233*$1</param><param>$3+0.321</param><param>$1</param><param>$5+16.231*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.154*$1</param><param>$3+0.05</param><param>$1</param><param>$5+307.769*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.377*$1</param><param>$3-0.123</param><param>$1</param><param>$5+88.231*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
    <actionRef label="small star glass-pellets"><param>$2-0.095*$1</param><param>$3-0.131</param><param>$1</param><param>$5+19.769*$1</param><param>0</param><param>0</param><param>0.277</param><param>2.7*$4+0.5</param></actionRef>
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
      <wait>113/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>15/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>-0.15*$3</horizontal><vertical>1.7</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
