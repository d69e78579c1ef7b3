<?xml version="1.0"?>
<!-- Pairs that curl in on you from both sides. Hard and insane add a pair each. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-pairs">
    <actionRef label="pairs"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="pairs">
    <repeat>
      <times>1 + $1*$1/4</times>
      <action>
        <fire><direction type="aim">-55</direction><speed>1.5</speed><bulletRef label="kite:curl"/></fire>
        <fire><direction type="aim">55</direction><speed>1.5</speed><bulletRef label="kite:curl"/></fire>
        <wait>9</wait>
      </action>
    </repeat>
  </action>
  <bullet label="kite:curl">
    <action>
      <wait>14</wait>
      <changeDirection><direction type="aim">0</direction><term>22</term></changeDirection>
      <wait>22</wait>
      <changeDirection><direction type="aim">0</direction><term>6</term></changeDirection>
      <changeSpeed><speed>2.4</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
