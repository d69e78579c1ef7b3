<?xml version="1.0"?>
<!-- Two spirals that turn against each other, and a charge that breaks up any safe spot. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-ebb">
    <actionRef label="spiral"><param>3 + ($rank*3.4 - $rank*3.4%1)</param><param>9</param></actionRef>
  </action>
  <action label="top-flood">
    <actionRef label="spiral"><param>3 + ($rank*3.4 - $rank*3.4%1)</param><param>-11</param></actionRef>
  </action>
  <action label="top-charge">
    <wait>60</wait>
    <fire><direction type="aim">0</direction><speed>2.2</speed><bulletRef label="heavy:charge"/></fire>
  </action>
  <!-- $1 arms that turn $2 degrees with each shot. -->
  <action label="spiral">
    <fire><direction type="absolute">$rand*360</direction><speed>1.8</speed><bullet/></fire>
    <repeat>
      <times>11</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">360/$1 + $2/$1</direction><speed>1.8</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>12</wait>
      </action>
    </repeat>
  </action>
  <bullet label="heavy:charge">
    <action>
      <changeSpeed><speed>0.6</speed><term>70</term></changeSpeed>
      <wait>74</wait>
      <repeat>
        <times>1 + $rank*3.4</times>
        <action>
          <fire><direction type="aim">0</direction><speed>2.3</speed><bullet label="needle:"/></fire>
          <wait>6</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
