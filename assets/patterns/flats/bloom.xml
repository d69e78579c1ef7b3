<!-- Splinters of glass. -->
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
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+356.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+3.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+60*$1</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+56.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+63.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+120*$1</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+116.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+123.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+180*$1</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+176.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+183.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+240*$1</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+236.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+243.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom glass-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+300*$1</param><param>0</param><param>0.633*$6</param><param>0.717*$6</param><param>5.9*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+296.566*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+303.434*$1</direction><speed type="absolute">1.268*$6</speed><bulletRef label="pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bloom glass-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-orb:bloom">
  </bullet>
  <bullet label="pellet:bloom">
  </bullet>
</bulletml>
