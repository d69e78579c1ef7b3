<?xml version="1.0"?>
<!-- Ranks fall in, and each man is called in turn. One rank fires at you, and the next marches straight down. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-parade">
    <actionRef label="parade"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-sergeant">
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
        <wait>70</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="parade">
    <actionRef label="ranks"><param>6 + 3*$1 + $1*($1 - 1)/2</param><param>0.78 + 0.22*$1</param><param>$1</param></actionRef>
    <actionRef label="parade"><param>$1</param></actionRef>
  </action>
  <!-- Ranks of $1. Dividing by $2, the difficulty's speed, keeps them in the field. $3 is the level. -->
  <action label="ranks">
    <actionRef label="rank"><param>$1</param><param>2.3/$2</param><param>0.5/$2</param><param>$3</param><param>1</param></actionRef>
    <actionRef label="rank"><param>$1</param><param>-2.3/$2</param><param>0.9/$2</param><param>$3</param><param>0</param></actionRef>
    <actionRef label="rank"><param>$1</param><param>2.3/$2</param><param>1.3/$2</param><param>$3</param><param>1</param></actionRef>
    <actionRef label="rank"><param>$1</param><param>-2.3/$2</param><param>0.1/$2</param><param>$3</param><param>0</param></actionRef>
  </action>
  <!-- Its ends go out at speed $2, and it goes down at $3. It aims if $5 is 1. -->
  <action label="rank">
    <fire>
      <direction type="absolute">90</direction><speed>-$2*(0.9 + $rand*0.1)</speed>
      <bulletRef label="burr:man"><param>$3</param><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <wait>(88 - 9*$4)/$1</wait>
        <fire>
          <direction type="absolute">90</direction><speed type="sequence">1.9*$2/($1 - 1)</speed>
          <bulletRef label="burr:man"><param>$3</param><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>80/(1 + 5*$4)</wait>
  </action>
  <!-- He marches to his place, and stands until he is called. $2 is the level, and he aims if $3 is 1. -->
  <bullet label="burr:man">
    <action>
      <accel><vertical type="absolute">$1</vertical><term>1</term></accel>
      <wait>84</wait>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <accel><vertical type="absolute">0</vertical><term>16</term></accel>
      <wait>100</wait>
      <fire><direction type="aim">0</direction><speed>2.6</speed><bulletRef label="needle:answer"><param>$3</param></bulletRef></fire>
      <fire>
        <direction type="absolute">180</direction><speed>1.6</speed>
        <bulletRef label="orb:march"><param>1 - $3</param></bulletRef>
      </fire>
      <repeat>
        <times>1 + $2</times>
        <action>
          <fire>
            <direction type="absolute">180</direction><speed type="sequence">0.14</speed>
            <bulletRef label="orb:march"><param>1 - $3</param></bulletRef>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>$2</times>
        <action>
          <fire>
            <direction type="aim">14</direction><speed>2</speed>
            <bulletRef label="pellet:salute"><param>$3*$2*($2 - 1)</param></bulletRef>
          </fire>
          <fire>
            <direction type="aim">-14</direction><speed>2</speed>
            <bulletRef label="pellet:salute"><param>$3*$2*($2 - 1)</param></bulletRef>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <!-- Each of these is gone at once if $1 is 0. -->
  <bullet label="needle:answer">
    <action>
      <wait>$1*9999</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb:march">
    <action>
      <wait>$1*9999</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet:salute">
    <action>
      <wait>$1*9999</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
