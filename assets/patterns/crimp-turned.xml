<?xml version="1.0"?>
<!-- Two shots that open and close like its hooks. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-20</direction><speed>2.2</speed><bulletRef label="hook"><param>26</param></bulletRef></fire>
    <fire><direction type="aim">20</direction><speed>2.2</speed><bulletRef label="hook"><param>-26</param></bulletRef></fire>
  </action>
  <bullet label="hook">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>12</term></changeDirection>
    </action>
  </bullet>
</bulletml>
