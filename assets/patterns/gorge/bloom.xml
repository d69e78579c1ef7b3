<!-- Crooked bolts. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.706 + 1.694/(1 + 8.571*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="bloom"><param>1</param><param>0</param><param>0</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>$rand*360</param><param>1.04 - 0.38/(1 + 7*$rank)</param></actionRef>
    <wait>90*$1</wait>
  </action>
  <!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->
  <action label="bloom">
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+1*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+61*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+121*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+181*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+241*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>7*$1</param><param>0.593*$6</param><param>0.312*$6</param><param>3.0*$4+0.75</param></actionRef>
    <actionRef label="bloom bolt-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+301*$1</param><param>7*$1</param><param>0.949*$6</param><param>0.401*$6</param><param>3.9*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bloom bolt-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="bolt-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="bolt-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="bolt-orb:bloom">
  </bullet>
</bulletml>
