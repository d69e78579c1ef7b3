<?xml version="1.0"?>
<!-- Two driving wheels spin up on either side, while the funnel blows smoke rings and the whistle sends a lance. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wheels">
    <actionRef label="wheels"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-funnel">
    <actionRef label="funnel"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="wheels">
    <fire>
      <direction type="absolute">272</direction><speed>2.4</speed>
      <bulletRef label="heavy:wheel"><param>$1</param><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">88</direction><speed>2.4</speed>
      <bulletRef label="heavy:wheel"><param>$1</param><param>-1</param></bulletRef>
    </fire>
    <wait>170</wait>
    <fire><direction type="aim">0</direction><speed>2.7</speed><bullet label="lance:"/></fire>
    <wait>310/(1 + 1.3*$1) - 8*$1*($1 - 1) + 50*$1*($1 - 1)*(3 - $1)</wait>
  </action>
  <!-- $2 is the way it turns. -->
  <bullet label="heavy:wheel">
    <action>
      <changeSpeed><speed>0</speed><term>140/(1 + 0.28*$1)</term></changeSpeed>
      <wait>100/(1 + 0.28*$1)</wait>
      <fire><direction type="absolute">180</direction><speed>1.8</speed><bullet label="pellet:"/></fire>
      <actionRef label="chuff"><param>$1</param><param>$2</param><param>44</param></actionRef>
      <actionRef label="chuff"><param>$1</param><param>$2</param><param>34</param></actionRef>
      <actionRef label="chuff"><param>$1</param><param>$2</param><param>24</param></actionRef>
      <actionRef label="chuff"><param>$1</param><param>$2</param><param>15</param></actionRef>
      <actionRef label="chuff"><param>$1</param><param>$2</param><param>8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- A curved stroke from each spoke, and then a rest of $3. -->
  <action label="chuff">
    <repeat>
      <times>2 + 2*$1 - 0.1*$1*($1 - 1)</times>
      <action>
        <repeat>
          <times>2 + $1 + $1/3</times>
          <action>
            <fire>
              <direction type="sequence">(360 + $2*4.5)/(2 + $1 + ($1 - $1%3)/3)</direction><speed>1.8</speed>
              <bullet label="pellet:"/>
            </fire>
          </action>
        </repeat>
        <wait>3</wait>
      </action>
    </repeat>
    <fire><direction type="sequence">$2*26</direction><speed>1.8</speed><bullet label="orb:"/></fire>
    <wait>$3*2.2/(1 + 1.8*$1 - 0.2*$1*$1)</wait>
  </action>
  <action label="funnel">
    <repeat>
      <times>2 + $1*$1/2</times>
      <action>
        <wait>230/(1 + 1.1*$1 + 0.2*$1*$1) + 20*$1*($1 - 1)*(3 - $1)</wait>
        <actionRef label="smoke-ring"><param>135 + $rand*90</param></actionRef>
      </action>
    </repeat>
  </action>
  <!-- A circle that widens as it travels on heading $1. -->
  <action label="smoke-ring">
    <fire><direction type="absolute">$1</direction><speed>2.3</speed><bullet label="orb:"/></fire>
    <actionRef label="pair"><param>$1</param><param>6</param><param>2.2</param></actionRef>
    <actionRef label="pair"><param>$1</param><param>9.5</param><param>1.98</param></actionRef>
    <actionRef label="pair"><param>$1</param><param>9</param><param>1.8</param></actionRef>
    <actionRef label="pair"><param>$1</param><param>5.5</param><param>1.68</param></actionRef>
    <fire><direction type="absolute">$1</direction><speed>1.63</speed><bullet label="orb:"/></fire>
  </action>
  <action label="pair">
    <fire><direction type="absolute">$1 - $2</direction><speed>$3</speed><bullet label="orb:"/></fire>
    <fire><direction type="absolute">$1 + $2</direction><speed>$3</speed><bullet label="orb:"/></fire>
  </action>
</bulletml>
