<?xml version="1.0"?>
<!-- Burrs sown towards you, which hang and then roll on. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1 + $rank*3.4</times>
      <action>
        <fire><direction type="aim">$rand*50 - 25</direction><speed>1.7 + $rand*0.7</speed><bulletRef label="seed"/></fire>
        <wait>9</wait>
      </action>
    </repeat>
  </action>
  <bullet label="seed">
    <action>
      <wait>24</wait>
      <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
      <wait>70</wait>
      <changeSpeed><speed>1.7</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
