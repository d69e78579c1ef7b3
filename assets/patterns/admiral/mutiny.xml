<?xml version="1.0"?>
<!-- Two files of kites curl away as if to leave, and then each turns its coat and comes at you as a needle.
     Prisms come back off the sides. It is thin, to leave room for the copies' own fire.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-files">
    <actionRef label="files"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-prisms">
    <actionRef label="prisms"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="files">
    <actionRef label="file"><param>$1</param><param>1</param></actionRef>
    <wait>70 - 22*$1</wait>
    <actionRef label="file"><param>$1</param><param>-1</param></actionRef>
    <wait>60 - 20*$1</wait>
  </action>
  <!-- It leaves to the right if $2 is 1. -->
  <action label="file">
    <repeat>
      <times>4 + 5*$1</times>
      <action>
        <fire><direction type="absolute">180 - 40*$2</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="kite:mutineer"><param>$2</param><param>$1</param></bulletRef></fire>
        <wait>48/(4 + 5*$1)</wait>
      </action>
    </repeat>
  </action>
  <bullet label="kite:mutineer">
    <action>
      <changeDirection><direction type="sequence">-1.7*$1</direction><term>96</term></changeDirection>
      <wait>96</wait>
      <fire><direction type="aim">($rand - 0.5)*(6 + 10*$2)</direction><speed>2.7</speed><bullet label="needle:"/></fire>
      <vanish/>
    </action>
  </bullet>
  <action label="prisms">
    <wait>30</wait>
    <actionRef label="spray"><param>$1</param><param>2 + 4*$1</param><param>122</param></actionRef>
    <wait>80 - 20*$1</wait>
    <actionRef label="spray"><param>$1</param><param>2 + 4*$1</param><param>238</param></actionRef>
  </action>
  <!-- $2 prisms, centred on $3. -->
  <action label="spray">
    <fire><direction type="absolute">$3 + $rand*8 - 4 - 44/$2*($2 - 1)/2</direction><speed>2.4</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>$2 - 1</times>
      <action>
        <fire><direction type="sequence">44/$2</direction><speed>2.4</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
