<!-- A portcullis hangs over one half of the field, and drops. Be in the other half, or in its gap. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="portcullis"><param>1</param><param>-0.897*(1.07 - 0.2*$rank)</param><param>0.975</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="portcullis"><param>-1</param><param>0.897*(1.07 - 0.2*$rank)</param><param>0.975</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>175*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>85</wait>
    <actionRef label="thread 2"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>170*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 3"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 4"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
    <actionRef label="thread 5"><param>0.674 + 1.326/(1 + 5.397*$rank)</param></actionRef>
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
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="portcullis">
    <actionRef label="portcullis bolt-orbs"><param>$2-0.499*$1*$6</param><param>$3-0.437*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.784*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+234.293*$1</direction><speed type="absolute">0.606*$6</speed><bulletRef label="bolt-orb:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+225*$1</direction><speed type="absolute">0.695*$6</speed><bulletRef label="needle:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis bolt-orbs"><param>$2-0.218*$1*$6</param><param>$3-0.437*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.784*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+211.329*$1</direction><speed type="absolute">0.414*$6</speed><bulletRef label="bolt-orb:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+203.629*$1</direction><speed type="absolute">0.537*$6</speed><bulletRef label="needle:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis bolt-orbs"><param>$2+0.218*$1*$6</param><param>$3-0.437*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.784*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+148.671*$1</direction><speed type="absolute">0.414*$6</speed><bulletRef label="bolt-orb:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+156.371*$1</direction><speed type="absolute">0.537*$6</speed><bulletRef label="needle:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis bolt-orbs"><param>$2+0.499*$1*$6</param><param>$3-0.437*$6</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0</param><param>0.784*$6</param><param>7.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+125.707*$1</direction><speed type="absolute">0.606*$6</speed><bulletRef label="bolt-orb:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+135*$1</direction><speed type="absolute">0.695*$6</speed><bulletRef label="needle:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2+0.218*$1*$6</param><param>$3-0.265*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+65.323*$1</direction><speed type="absolute">0.626*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2+0.218*$1*$6</param><param>$3-0.062*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+83.83*$1</direction><speed type="absolute">0.572*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2+0.218*$1*$6</param><param>$3+0.14*$6</param><param>$1</param><param>$5+90*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+103.671*$1</direction><speed type="absolute">0.585*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2-0.218*$1*$6</param><param>$3-0.265*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+294.677*$1</direction><speed type="absolute">0.626*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2-0.218*$1*$6</param><param>$3-0.062*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+276.17*$1</direction><speed type="absolute">0.572*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="portcullis pellets"><param>$2-0.218*$1*$6</param><param>$3+0.14*$6</param><param>$1</param><param>$5+270*$1</param><param>0</param><param>0</param><param>0.353*$6</param><param>3.7*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+256.329*$1</direction><speed type="absolute">0.585*$6</speed><bulletRef label="pellet:portcullis"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="portcullis bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:portcullis"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:portcullis"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:portcullis">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>30/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>40</term></accel>
    </action>
  </bullet>
  <bullet label="needle:portcullis">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>30/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>40</term></accel>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="portcullis pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:portcullis"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:portcullis"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:portcullis">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>130/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>0</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>30/(0.78 + 0.74*$rank)</wait>
      <accel><horizontal>0</horizontal><vertical>1.2</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
