<?xml version="1.0"?>
<!-- Two spirals that turn against each other, and a charge that breaks up any safe spot. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-ebb">
    <actionRef label="spiral"><param>$rank*3.4 - $rank*3.4%1</param><param>100</param></actionRef>
  </action>
  <action label="top-flood">
    <actionRef label="spiral"><param>$rank*3.4 - $rank*3.4%1</param><param>-120</param></actionRef>
  </action>
  <action label="top-charge">
    <wait>60</wait>
    <fire><direction type="aim">0</direction><speed>2.2</speed><bulletRef label="heavy:charge"/></fire>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it. -->
  <action label="spiral">
    <actionRef label="arms"><param>1 + 2*$1</param><param>$2</param><param>6 + $1 + $1*$1</param></actionRef>
  </action>
  <!-- $1 arms that turn $2 degrees in the course of $3 shots. -->
  <action label="arms">
    <fire><direction type="absolute">$rand*360</direction><speed>1.8</speed><bullet/></fire>
    <repeat>
      <times>$3</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">360/$1 + $2/$3/$1</direction><speed>1.8</speed><bullet/></fire>
            <fire><direction type="sequence">0</direction><speed>1.68</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>144/$3</wait>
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
