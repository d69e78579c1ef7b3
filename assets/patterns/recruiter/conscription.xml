<!-- Webs are cast over each side by turns, under lances and the widest beam. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="web"><param>1</param><param>-0.865*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="web"><param>-1</param><param>0.865*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="web"><param>1</param><param>-0.259*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="web"><param>-1</param><param>0.865*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="web"><param>1</param><param>-0.865*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="web"><param>-1</param><param>0.259*(1.07 - 0.2*$rank)</param><param>1.153</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>220*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>70</wait>
    <actionRef label="thread 2"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>140*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>95</wait>
    <actionRef label="thread 3"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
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
    <wait>190*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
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
    <actionRef label="thread 6"><param>0.736 + 3.064/(1 + 19.683*$rank)</param></actionRef>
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
  <action label="web">
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+45*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+135*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+225*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web pellets"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+315*$1</param><param>0</param><param>0.104*$6</param><param>0.477*$6</param><param>6.0*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.381*$1*$6</param><param>$3-0.922*$6</param><param>$1</param><param>$5+222.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.245*$1*$6</param><param>$3-0.596*$6</param><param>$1</param><param>$5+222.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.921*$1*$6</param><param>$3-0.382*$6</param><param>$1</param><param>$5+267.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.595*$1*$6</param><param>$3-0.248*$6</param><param>$1</param><param>$5+267.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.922*$1*$6</param><param>$3+0.381*$6</param><param>$1</param><param>$5+312.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.596*$1*$6</param><param>$3+0.245*$6</param><param>$1</param><param>$5+312.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.382*$1*$6</param><param>$3+0.921*$6</param><param>$1</param><param>$5+357.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2+0.248*$1*$6</param><param>$3+0.595*$6</param><param>$1</param><param>$5+357.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.381*$1*$6</param><param>$3+0.922*$6</param><param>$1</param><param>$5+42.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.245*$1*$6</param><param>$3+0.596*$6</param><param>$1</param><param>$5+42.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.921*$1*$6</param><param>$3+0.382*$6</param><param>$1</param><param>$5+87.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.595*$1*$6</param><param>$3+0.248*$6</param><param>$1</param><param>$5+87.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.922*$1*$6</param><param>$3-0.381*$6</param><param>$1</param><param>$5+132.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.596*$1*$6</param><param>$3-0.245*$6</param><param>$1</param><param>$5+132.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.382*$1*$6</param><param>$3-0.921*$6</param><param>$1</param><param>$5+177.38*$1</param><param>-40*$1</param><param>0.558*$6</param><param>0</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="web ice-pellets"><param>$2-0.248*$1*$6</param><param>$3-0.595*$6</param><param>$1</param><param>$5+177.249*$1</param><param>-40*$1</param><param>0.36*$6</param><param>0</param><param>3.2*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:web"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="web pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:web"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:web"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:web">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>158/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="web ice-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="ice-pellet:web"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="ice-pellet:web"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="ice-pellet:web">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>158/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:web">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>158/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1.05</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
