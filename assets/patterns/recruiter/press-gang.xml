<?xml version="1.0"?>
<!-- Hooked chains reach round you from both sides, while shots rebound from the walls to close the alley. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-hooks">
    <actionRef label="hooks"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-walls">
    <wait>60</wait>
    <actionRef label="walls"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-cudgels">
    <actionRef label="from-hard"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="hooks">
    <actionRef label="pincer"><param>$1</param><param>66</param><param>-96</param></actionRef>
    <actionRef label="pincer"><param>$1</param><param>38</param><param>-42</param></actionRef>
    <actionRef label="pincer"><param>$1</param><param>52</param><param>-70</param></actionRef>
    <actionRef label="hooks"><param>$1</param></actionRef>
  </action>
  <!-- Two chains that leave $2 degrees to each side of you, and bend by $3. -->
  <action label="pincer">
    <fire><direction type="aim">$2</direction><speed>2.4</speed><bulletRef label="kite:link"><param>$3</param></bulletRef></fire>
    <fire><direction type="sequence">-2*$2</direction><speed>2.4</speed><bulletRef label="kite:link"><param>-$3</param></bulletRef></fire>
    <repeat>
      <times>4 + 2*$1</times>
      <action>
        <wait>6 - $1/2</wait>
        <fire><direction type="sequence">2*$2</direction><speed>2.4</speed><bulletRef label="kite:link"><param>$3</param></bulletRef></fire>
        <fire><direction type="sequence">-2*$2</direction><speed>2.4</speed><bulletRef label="kite:link"><param>-$3</param></bulletRef></fire>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>2.6</speed><bullet label="needle:"/></fire>
    <wait>140/(1 + 2*$1) - 6 - 4*$1</wait>
  </action>
  <bullet label="kite:link">
    <action>
      <wait>20</wait>
      <changeDirection><direction type="relative">$1</direction><term>90</term></changeDirection>
    </action>
  </bullet>
  <action label="walls">
    <actionRef label="wall"><param>3 + 1.5*$1*$1 - $1%2/2</param><param>128</param></actionRef>
    <actionRef label="wall"><param>3 + 1.5*$1*$1 - $1%2/2</param><param>232</param></actionRef>
    <wait>44 + 400/(1 + 2*$1) - 10*$1</wait>
    <actionRef label="walls"><param>$1</param></actionRef>
  </action>
  <action label="wall">
    <fire><direction type="absolute">$2 - 4 + $rand*8 - 48/$1*($1 - 1)/2</direction><speed>1.8</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">48/$1</direction><speed>1.8</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- The wait is endless below hard. -->
  <action label="from-hard">
    <wait>(2 - $1)*(3 - $1)*9999</wait>
    <actionRef label="cudgels"><param>$1</param></actionRef>
  </action>
  <action label="cudgels">
    <wait>110</wait>
    <fire><direction type="aim">0</direction><speed>1.4</speed><bullet/></fire>
    <repeat>
      <times>(12*$1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(12*$1)</direction><speed>1.4</speed><bullet/></fire>
      </action>
    </repeat>
    <actionRef label="cudgels"><param>$1</param></actionRef>
  </action>
</bulletml>
