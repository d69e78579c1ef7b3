<?xml version="1.0"?>
<!-- Charges burst all over the sky into rings that fall whole, while a fuse runs along the top of it dropping lances.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-charges">
    <actionRef label="charges"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-fuse">
    <actionRef label="fuse"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="charges">
    <fire><direction type="absolute">114 + $rand*16</direction><speed>(2.1)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>124/(1 + $1) + 2*$1*($1 - 1)</wait>
    <fire><direction type="absolute">186 + $rand*26</direction><speed>(1.5)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>124/(1 + $1) + 2*$1*($1 - 1)</wait>
    <fire><direction type="absolute">148 + $rand*26</direction><speed>(1.5)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>124/(1 + $1) + 2*$1*($1 - 1)</wait>
    <fire><direction type="absolute">246 - $rand*16</direction><speed>(2.1)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>124/(1 + $1) + 2*$1*($1 - 1) - 10</wait>
  </action>
  <bullet label="heavy:charge">
    <action>
      <wait>84</wait>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>32</wait>
      <actionRef label="shell"><param>$1</param></actionRef>
      <repeat>
        <times>1 + $1</times>
        <action>
          <fire><direction type="aim">($rand - 0.5)*14</direction><speed>3.1</speed><bullet label="needle:"/></fire>
          <wait>6</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <!-- A ring of comets round a ring of kites. -->
  <action label="shell">
    <fire><direction type="absolute">$rand*360</direction><speed>(1.1 + 0.8*$1 - 0.19*$1*$1)/(0.78 + 0.22*$1)</speed><bulletRef label="comet:falling"/></fire>
    <repeat>
      <times>(9 + 8*$1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(9 + 8*$1)</direction><speed>(1.1 + 0.8*$1 - 0.19*$1*$1)/(0.78 + 0.22*$1)</speed><bulletRef label="comet:falling"/></fire>
      </action>
    </repeat>
    <fire><direction type="absolute">$rand*360</direction><speed>(0.5 + 0.45*$1 - 0.1*$1*$1)/(0.78 + 0.22*$1)</speed><bulletRef label="kite:drooping"/></fire>
    <repeat>
      <times>(3 + 6*$1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(3 + 6*$1)</direction><speed>(0.5 + 0.45*$1 - 0.1*$1*$1)/(0.78 + 0.22*$1)</speed><bulletRef label="kite:drooping"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:falling">
    <action>
      <changeSpeed><speed>0.05</speed><term>50</term></changeSpeed>
      <wait>36</wait>
      <accel><horizontal type="absolute">0</horizontal><vertical type="absolute">2.4</vertical><term>70</term></accel>
    </action>
  </bullet>
  <bullet label="kite:drooping">
    <action>
      <changeSpeed><speed>0.03</speed><term>50</term></changeSpeed>
      <wait>36</wait>
      <accel><horizontal type="absolute">0</horizontal><vertical type="absolute">2.4</vertical><term>70</term></accel>
    </action>
  </bullet>
  <action label="fuse">
    <fire><direction type="absolute">300</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:fuse"><param>$1</param><param>1</param></bulletRef></fire>
    <wait>200/(1 + 0.9*$1)</wait>
    <fire><direction type="absolute">60</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:fuse"><param>$1</param><param>-1</param></bulletRef></fire>
  </action>
  <!-- It runs to the right if $2 is 1. -->
  <bullet label="heavy:fuse">
    <action>
      <wait>84</wait>
      <changeDirection><direction type="absolute">90*$2</direction><term>1</term></changeDirection>
      <repeat>
        <times>2 + 3*$1</times>
        <action>
          <wait>140/(2 + 3*$1)</wait>
          <fire><direction type="absolute">180 - $2*(8 + $rand*6)</direction><speed>3.2</speed><bullet label="lance:"/></fire>
        </action>
      </repeat>
      <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="needle:"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
