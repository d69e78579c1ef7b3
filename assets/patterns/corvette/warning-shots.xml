<?xml version="1.0"?>
<!-- Rings to weave through, and then a fan across your bows: standing still is safe until its last shot. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="volley"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it.
       $1*($1 - 1)*(3 - $1) is 2 on hard and 0 on the rest, so it tunes hard alone. -->
  <action label="volley">
    <repeat>
      <times>1 + $1</times>
      <action>
        <actionRef label="ring"><param>7 + 2*$1 + $1*$1</param><param>$rand*360</param><param>1.6</param></actionRef>
        <wait>68/(1 + $1)</wait>
      </action>
    </repeat>
    <repeat>
      <times>1 + 2*$1 - $1*($1 - 1)*(3 - $1)</times>
      <action>
        <actionRef label="fan"><param>2 + 2*$1</param><param>34 - 5*$1</param><param>0</param><param>2.5</param></actionRef>
        <wait>27/(1 + 2*$1)</wait>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>2.7</speed><bulletRef label="needle:"/></fire>
  </action>
  <!-- $1 bullets all round, starting from $2, at speed $3. -->
  <action label="circle">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
  <!-- Two circles, one just inside the other, so that the gaps stay as wide. -->
  <action label="ring">
    <actionRef label="circle"><param>$1</param><param>$2</param><param>$3</param></actionRef>
    <actionRef label="circle"><param>$1</param><param>$2</param><param>$3*0.92</param></actionRef>
  </action>
  <!-- $1 bullets, $2 degrees apart, centred on $3, at speed $4. -->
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
