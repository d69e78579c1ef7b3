<?xml version="1.0"?>
<!-- Two missiles, which leave outwards. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-22</direction><speed>2.6</speed><bullet/></fire>
    <fire><direction type="aim">22</direction><speed>2.6</speed><bullet/></fire>
  </action>
</bulletml>
