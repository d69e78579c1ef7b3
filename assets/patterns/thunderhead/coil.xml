<?xml version="1.0"?>
<!-- A spark that stretches out as it flies. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.1</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
