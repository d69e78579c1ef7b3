<?xml version="1.0"?>
<!-- Forms come in threes. Go between two copies, and find the gap in the next three. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.306 + 2.894/(1 + 8.519*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="top copy"><param>1</param><param>-1.191*(1.09 - 0.3*$rank)</param><param>1.062</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>-0.076*(1.09 - 0.3*$rank)</param><param>1.407</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>1.186*(1.09 - 0.3*$rank)</param><param>1.087</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="top copy"><param>1</param><param>1.223*(1.09 - 0.3*$rank)</param><param>1.062</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="second copy"><param>1</param><param>0.646*(1.09 - 0.3*$rank)</param><param>1.407</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>22*$1</wait>
    <actionRef label="third copy"><param>1</param><param>-0.725*(1.09 - 0.3*$rank)</param><param>1.087</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>150*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.306 + 2.894/(1 + 8.519*$rank)</param></actionRef>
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
    <actionRef label="thread 3"><param>0.306 + 2.894/(1 + 8.519*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.306 + 2.894/(1 + 8.519*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.306 + 2.894/(1 + 8.519*$rank)</param></actionRef>
  </action>
  <action label="thread 5">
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
    <actionRef label="thread 5"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="top copy">
    <actionRef label="top copy wax-pellets"><param>$2-0.245*$1</param><param>$3-0.335</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.343</param><param>4.3*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.103*$1</param><param>$3-0.335</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.198</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.245*$1</param><param>$3-0.193</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.521</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2+0.245*$1</param><param>$3+0.335</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.483</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="top copy wax-pellets"><param>$2-0.245*$1</param><param>$3+0.335</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.661</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="top copy glass-pellets"><param>$2-0.129*$1</param><param>$3-0.09</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.254</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.155</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="top copy glass-pellets"><param>$2-0.129*$1</param><param>$3+0.051</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.254</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.137</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.129*$1</param><param>$3+0.193</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.083</speed><bulletRef label="glass-pellet:top copy"><param>$2-0.129*$1</param><param>$3+0.193</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.194</speed><bulletRef label="glass-pellet:top copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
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
      <wait>157/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="second copy">
    <actionRef label="second copy copper-pellets"><param>$2-0.289*$1</param><param>$3-0.395</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.404</param><param>4.3*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.122*$1</param><param>$3-0.395</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.233</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.289*$1</param><param>$3-0.228</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.614</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2+0.289*$1</param><param>$3+0.395</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.569</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="second copy copper-pellets"><param>$2-0.289*$1</param><param>$3+0.395</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.779</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="second copy glass-pellets"><param>$2-0.152*$1</param><param>$3-0.106</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.183</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="second copy glass-pellets"><param>$2-0.152*$1</param><param>$3+0.061</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.3</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.161</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.152*$1</param><param>$3+0.228</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.097</speed><bulletRef label="glass-pellet:second copy"><param>$2-0.152*$1</param><param>$3+0.228</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.229</speed><bulletRef label="glass-pellet:second copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>134/(0.78 + 0.74*$rank) - 8</wait>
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
      <wait>134/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="third copy">
    <actionRef label="third copy plasma-pellets"><param>$2-0.25*$1</param><param>$3-0.343</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.351</param><param>4.3*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.105*$1</param><param>$3-0.343</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0</param><param>0.202</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.25*$1</param><param>$3-0.198</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.533</param><param>6.6*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2+0.25*$1</param><param>$3+0.343</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.494</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="third copy plasma-pellets"><param>$2-0.25*$1</param><param>$3+0.343</param><param>$1</param><param>$5+0</param><param>0</param><param>0</param><param>0.676</param><param>8.3*$4+0.75</param></actionRef>
    <actionRef label="third copy glass-pellets"><param>$2-0.132*$1</param><param>$3-0.092</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.26</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+55.008*$1</direction><speed type="absolute">0.159</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="third copy glass-pellets"><param>$2-0.132*$1</param><param>$3+0.053</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.26</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+111.801*$1</direction><speed type="absolute">0.14</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.132*$1</param><param>$3+0.198</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+90*$1</direction><speed type="absolute">0.085</speed><bulletRef label="glass-pellet:third copy"><param>$2-0.132*$1</param><param>$3+0.198</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+168.69*$1</direction><speed type="absolute">0.199</speed><bulletRef label="glass-pellet:third copy"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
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
      <wait>154/(0.78 + 0.74*$rank) - 8</wait>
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
      <wait>154/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
