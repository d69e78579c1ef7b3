<?xml version="1.0"?>
<!-- Out to the sides of the field, to bounce back across it. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-66</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">-48</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">48</direction><speed>2.4</speed><bullet/></fire>
    <fire><direction type="aim">66</direction><speed>2.4</speed><bullet/></fire>
  </action>
</bulletml>
