<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="volley">
    <repeat>
      <times>1 + $1</times>
      <action>
        <actionRef label="ring"><param>9 + 7*$1</param><param>$rand*360</param><param>1.6</param></actionRef>
        <wait>68/(1 + $1)</wait>
      </action>
    </repeat>
    <repeat>
      <times>1 + 2*$1 - $1*($1 - 1)*(3 - $1)</times>
      <action>
        <actionRef label="fan"><param>2 + 2*$1</param><param>20</param><param>0</param><param>2.5</param></actionRef>
        <wait>27/(1 + 2*$1)</wait>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>2.7</speed><bulletRef label="needle:"/></fire>
  </action>
  <action label="ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <action label="fan">
    <fire><direction type="aim">$3 - $2*($1-1)/2</direction><speed>$4</speed><bulletRef label="needle:"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="needle:"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="needle:"/>
</bulletml>
