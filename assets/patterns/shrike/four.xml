<?xml version="1.0"?>
<!-- Four missiles, which leave outwards. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-42</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">-16</direction><speed>2.7</speed><bullet/></fire>
    <fire><direction type="aim">16</direction><speed>2.7</speed><bullet/></fire>
    <fire><direction type="aim">42</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
