<?xml version="1.0"?>
<!-- Columns that roll across the field and back, leaving lanes between them.
     The turrets strike their colours during this attack, so it is thin enough to fly up through. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="level"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="level">
    <actionRef label="volley"><param>$1</param><param>3 + 3*$1 - $1*($1 - 1)*(3 - $1)</param><param>2 + $1</param></actionRef>
  </action>
  <!-- Three salvos, each of $2 columns and $3 rows. -->
  <action label="volley">
    <actionRef label="salvo"><param>166</param><param>$3</param><param>$2</param></actionRef>
    <wait>26</wait>
    <actionRef label="salvo"><param>180</param><param>$3</param><param>$2</param></actionRef>
    <wait>26</wait>
    <actionRef label="salvo"><param>194</param><param>$3</param><param>$2</param></actionRef>
    <wait>40</wait>
    <actionRef label="scatter"><param>1 + $1*($1 - 1)</param><param>9</param><param>0</param><param>2.7</param></actionRef>
  </action>
  <!-- $3 columns of $2 bullets, centred on $1. -->
  <action label="salvo">
    <repeat>
      <times>$2</times>
      <action>
        <actionRef label="fan"><param>$3</param><param>200/($3 + 1)</param><param>$1 + $rand*2</param><param>1.8</param></actionRef>
        <wait>24/$2</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 bullets, $2 degrees apart, centred on $3, at speed $4. -->
  <action label="fan">
    <fire><direction type="absolute">$3 - $2*($1-1)/2</direction><speed>$4</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 needles, each up to $2 degrees from $3, at speed $4. -->
  <action label="scatter">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="aim">$3 + $2*($rand - 0.5)*2</direction><speed>$4</speed><bullet label="needle:"/></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
