<?xml version="1.0"?>
<!-- A slow ring from the generator. A slower shot follows it, which on hard and insane is a second ring. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="volley">
    <actionRef label="ring"><param>5 + 5*$1</param><param>1.7</param><param>180</param></actionRef>
    <wait>14</wait>
    <actionRef label="echo"><param>5 + 5*$1</param><param>($1 - $1%2)/2</param></actionRef>
  </action>
  <!-- $2 is 1 if there is a second ring of $1, and 0 for a single shot. -->
  <action label="echo">
    <actionRef label="ring"><param>1 + ($1 - 1)*$2</param><param>1.35</param><param>180 + 180/$1*$2</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, the first on heading $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$2</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
