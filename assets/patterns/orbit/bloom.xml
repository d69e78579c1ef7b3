<!-- A star of two colours. -->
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
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+0</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+3.313*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+3.702*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+356.687*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+356.298*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+51.429*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+54.742*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+55.131*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+48.115*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+47.726*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+102.857*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+106.171*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+106.559*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+99.544*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+99.155*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+154.286*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+157.599*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+157.988*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+150.972*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+150.584*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+205.714*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+209.028*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+209.416*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+202.401*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+202.012*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+257.143*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+260.456*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+260.845*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+253.829*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+253.441*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <actionRef label="bloom plasma-orbs"><param>$2+0</param><param>$3+0</param><param>$1</param><param>$5+308.571*$1</param><param>0</param><param>0.579*$6</param><param>0.771*$6</param><param>8.3*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+311.885*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+312.274*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+305.258*$1</direction><speed type="absolute">1.223*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+304.869*$1</direction><speed type="absolute">1.095*$6</speed><bulletRef label="flare-pellet:bloom"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="bloom plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:bloom"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:bloom">
  </bullet>
  <bullet label="flare-pellet:bloom">
  </bullet>
</bulletml>
