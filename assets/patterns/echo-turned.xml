<?xml version="1.0"?>
<!-- Five shots in a wide spread. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">-30</direction><speed>2.4</speed><bullet/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="sequence">15</direction><speed>2.4</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
