<?xml version="1.0"?>
<!-- One slow, open ring, to be grazed. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">$rand*360</direction><speed>0.8</speed><bullet/></fire>
    <repeat>
      <times>7 + $rank*7</times>
      <action>
        <fire><direction type="sequence">360/(8 + $rank*7 - $rank*7%1)</direction><speed>0.8</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
