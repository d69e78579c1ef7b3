<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="level"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="level">
    <actionRef label="volley"><param>$1</param><param>3 + 3*$1 - $1*($1 - 1)*(3 - $1)</param><param>2 + $1*($1 - 1) - $1*($1 - 1)*(3 - $1)/2</param></actionRef>
  </action>
  <action label="volley">
    <actionRef label="salvo"><param>166</param><param>$3</param><param>$2</param></actionRef>
    <wait>26</wait>
    <actionRef label="salvo"><param>180</param><param>$3</param><param>$2</param></actionRef>
    <wait>26</wait>
    <actionRef label="salvo"><param>194</param><param>$3</param><param>$2</param></actionRef>
    <wait>40</wait>
    <actionRef label="scatter"><param>1 + 2*$1</param><param>9</param><param>0</param><param>2.7</param></actionRef>
  </action>
  <action label="salvo">
    <repeat>
      <times>$2</times>
      <action>
        <actionRef label="fan"><param>$3</param><param>170/($3 + 1)</param><param>$1 + $rand*2</param><param>2.1</param></actionRef>
        <wait>24/$2</wait>
      </action>
    </repeat>
  </action>
  <action label="fan">
    <fire><direction type="absolute">$3 - $2*($1-1)/2</direction><speed>$4</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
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
