<?xml version="1.0"?>
<!-- Off both bows, off both beams, and astern. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-24</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">24</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">-85</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">85</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">180</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
