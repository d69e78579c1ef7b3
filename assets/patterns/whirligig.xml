<?xml version="1.0"?>
<!-- A slow shot off each of its three blades. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">$rand*360</direction><speed>1.1</speed><bullet/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">120</direction><speed>1.1</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
