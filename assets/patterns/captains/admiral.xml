<?xml version="1.0"?>
<!-- A small form of Last Colours. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3.2</speed><bullet/></fire>
    <fire><direction type="aim">-5</direction><speed>2.8</speed><bullet/></fire>
    <fire><direction type="aim">5</direction><speed>2.8</speed><bullet/></fire>
    <fire><direction type="aim">-13</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">13</direction><speed>3</speed><bullet/></fire>
    <fire><direction type="aim">-21</direction><speed>2.6</speed><bullet/></fire>
    <fire><direction type="aim">21</direction><speed>2.6</speed><bullet/></fire>
  </action>
</bulletml>
