<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="vertical">
 <action label="top1">
  <repeat><times>3 + $rank * 4</times><actionRef label="volley"><param>$rand * 30</param><param>2</param></actionRef></repeat>
 </action>
 <action label="top2"><fire><direction type="absolute">180</direction><bullet label="lance"/></fire><wait>20</wait></action>
 <action label="volley"><fireRef label="shot"><param>$1</param><param>$2</param></fireRef><wait>3</wait></action>
 <fire label="shot">
  <direction type="aim">$1 - 15</direction><speed type="absolute">$2</speed>
  <bulletRef label="kite:bender"><param>12</param></bulletRef>
 </fire>
 <bullet label="kite:bender">
  <action>
   <changeDirection><direction type="sequence">2</direction><term>$1</term></changeDirection>
   <changeSpeed><speed type="relative">-1</speed><term>10</term></changeSpeed>
   <wait>12</wait>
   <accel><horizontal type="absolute">1</horizontal><vertical type="sequence">0.1</vertical><term>8</term></accel>
   <wait>8</wait>
   <fire><direction type="relative">90</direction><speed type="sequence">0.5</speed><bullet label="prism"/></fire>
   <vanish/>
  </action>
 </bullet>
</bulletml>
