<?xml version="1.0"?>
<!-- Lances that no ally can stop, through a slow rain that allies can. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-lances">
    <wait>20</wait>
    <actionRef label="fan"><param>3</param><param>24</param><param>0</param><param>3.1</param></actionRef>
    <wait>75</wait>
    <actionRef label="fan"><param>2 + 2*($rank*3.4 - $rank*3.4%1)</param><param>22</param><param>0</param><param>3.1</param></actionRef>
  </action>
  <action label="top-rain">
    <actionRef label="rain"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. It is a whole number, so that heat cannot raise it. -->
  <action label="rain">
    <repeat>
      <times>6 + 4*$1</times>
      <action>
        <repeat>
          <times>1 + $1*($1 + 1)/2</times>
          <action>
            <fire><direction type="absolute">100 + $rand*160</direction><speed>1.1 + $rand*0.6</speed><bullet/></fire>
            <fire><direction type="sequence">0</direction><speed type="sequence">-0.06</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>126/(6 + 4*$1)</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 bullets, $2 degrees apart, centred on $3, at speed $4. -->
  <action label="fan">
    <fire><direction type="aim">$3 - $2*($1-1)/2</direction><speed>$4</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
