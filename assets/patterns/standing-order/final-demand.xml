<?xml version="1.0"?>
<!-- The great seal itself, turning, under a fan of lances. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="seal"><param>1</param><param>-0.823*(1.09 - 0.3*$rank)</param><param>1.127</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="blot"><param>1</param><param>1.313*(1.09 - 0.3*$rank)</param><param>1.094</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>195*$1</wait>
    <actionRef label="seal"><param>-1</param><param>0.823*(1.09 - 0.3*$rank)</param><param>1.127</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="blot"><param>-1</param><param>-1.313*(1.09 - 0.3*$rank)</param><param>1.094</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>195*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>70</wait>
    <actionRef label="thread 2"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">-26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">26</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <wait>140*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>65</wait>
    <actionRef label="thread 3"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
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
    <wait>130*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
    <fire><direction type="absolute">11.25</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>15</times>
      <action>
        <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>6</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-337.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
        <repeat>
          <times>15</times>
          <action>
            <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="seal">
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+7.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+15*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+22.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+30*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+37.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+45*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+52.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+60*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+67.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+75*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+82.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+97.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+105*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+112.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+120*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+127.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+135*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+142.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+150*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+157.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+165*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+172.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+180*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+187.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+195*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+202.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+210*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+217.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+225*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+232.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+240*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+247.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+255*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+262.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+270*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+277.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+285*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+292.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+300*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+307.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+315*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+322.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+330*$1</direction><speed type="absolute">0.53</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+337.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+345*$1</direction><speed type="absolute">0.626</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+352.5*$1</direction><speed type="absolute">0.578</speed><bulletRef label="wax-orb:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="seal glass-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>360*$1</param><param>0.421</param><param>0</param><param>35.2*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <actionRef label="seal plasma-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>-30*$1</param><param>0.337</param><param>-0.193</param><param>3.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:seal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="wax-orb:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>166/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.345*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>166/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.345*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="seal plasma-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-pellet:seal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-pellet:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>166/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.345*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <bullet label="heavy:seal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>166/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.1</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">0.345*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="blot">
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+45*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+225*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
    <actionRef label="blot flare-pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+315*$1</param><param>0</param><param>0.086</param><param>0.23</param><param>2.6*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="blot flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:blot"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:blot"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:blot">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>139/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.3</vertical><term>16</term></accel>
      <wait>8</wait>
      <changeDirection><direction type="relative">-90*$3</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeDirection><direction type="sequence">-0.412*$3*(0.78 + 0.74*$rank)</direction><term>1200</term></changeDirection>
    </action>
  </bullet>
</bulletml>
