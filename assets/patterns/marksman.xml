<?xml version="1.0"?>
<!-- A lance at you, and on each harder level one more, to wherever you have gone. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>3.4</speed><bullet/></fire>
        <wait>26</wait>
      </action>
    </repeat>
  </action>
</bulletml>
