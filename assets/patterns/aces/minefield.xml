<?xml version="1.0"?>
<!-- A slow ring. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">45</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">90</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">135</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">180</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">225</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">270</direction><speed>1.4</speed><bullet/></fire>
    <fire><direction type="aim">315</direction><speed>1.4</speed><bullet/></fire>
  </action>
</bulletml>
