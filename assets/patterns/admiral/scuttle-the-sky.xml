<?xml version="1.0"?>
<!-- Charges burst all over the sky and droop like willows, while a fuse runs along the top of it dropping lances.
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
    <fire><direction type="absolute">100 + $rand*25</direction><speed>(2.4 + $rand*0.3)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 0.95*$1)</wait>
    <fire><direction type="absolute">195 + $rand*25</direction><speed>(1.8 + $rand*0.5)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 0.95*$1)</wait>
    <fire><direction type="absolute">140 + $rand*25</direction><speed>(1.8 + $rand*0.5)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 0.95*$1)</wait>
    <fire><direction type="absolute">260 - $rand*25</direction><speed>(2.4 + $rand*0.3)/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:charge"><param>$1</param></bulletRef></fire>
    <wait>104/(1 + 0.95*$1) - 10</wait>
  </action>
  <bullet label="heavy:charge">
    <action>
      <wait>50</wait>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>32</wait>
      <actionRef label="willow"><param>$1</param><param>6 + $1</param><param>$rand*360</param></actionRef>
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
  <!-- $2 fronds, starting at $3. Each is a comet with a trail of kites. -->
  <action label="willow">
    <fire><direction type="absolute">$3</direction><speed>1.3</speed><bulletRef label="pellet:spent"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="sequence">360/$2</direction><speed>1.3</speed><bulletRef label="comet:falling"/></fire>
        <repeat>
          <times>1.5 + 1.3*$1</times>
          <action>
            <fire><direction type="sequence">0</direction><speed type="sequence">-0.11 + 0.015*$1</speed><bulletRef label="kite:drooping"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="kite:drooping">
    <action>
      <wait>30</wait>
      <accel><horizontal type="absolute">0</horizontal><vertical type="absolute">2.1</vertical><term>100</term></accel>
    </action>
  </bullet>
  <bullet label="comet:falling">
    <action>
      <wait>30</wait>
      <accel><horizontal type="absolute">0</horizontal><vertical type="absolute">2.2</vertical><term>100</term></accel>
    </action>
  </bullet>
  <!-- Starts a sequence. -->
  <bullet label="pellet:spent">
    <action>
      <vanish/>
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
