<?xml version="1.0"?>
<!-- A rose of burrs and a star of comets are drawn in turn, hang, and fly apart. Hard and insane add a wheel of prisms. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="turns"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. The figures are drawn at a speed that makes them one size at every level. -->
  <action label="turns">
    <actionRef label="rose"><param>2 + 4*$1</param><param>2.2/(0.8 + 0.22*$1)</param><param>$rand*60</param></actionRef>
    <actionRef label="rest"><param>$1</param></actionRef>
    <actionRef label="star"><param>2 + 3*$1</param><param>2.3/(0.8 + 0.22*$1)</param></actionRef>
    <actionRef label="rest"><param>$1</param></actionRef>
    <vanish/>
  </action>
  <action label="top-extra">
    <actionRef label="extra"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- Below hard, this is still waiting when the vanish above ends the volley. -->
  <action label="extra">
    <wait>9999*(2 - $1)</wait>
    <wait>150</wait>
    <fire><direction type="absolute">0</direction><speed>1.7</speed><bullet label="prism:"/></fire>
    <repeat>
      <times>2*$1</times>
      <action>
        <repeat>
          <times>6</times>
          <action>
            <fire><direction type="sequence">60</direction><speed>1.7</speed><bullet label="prism:"/></fire>
          </action>
        </repeat>
        <wait>6</wait>
        <fire><direction type="sequence">4</direction><speed>1.7</speed><bullet label="prism:"/></fire>
      </action>
    </repeat>
  </action>
  <action label="rest">
    <wait>130 - 22*$1</wait>
    <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.15</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>70 - 12*$1</wait>
  </action>
  <!-- Six petals with $1 burrs to each edge, drawn at speed $2 and turned by $3 degrees. -->
  <action label="rose">
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3</param></actionRef>
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3 + 60</param></actionRef>
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3 + 120</param></actionRef>
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3 + 180</param></actionRef>
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3 + 240</param></actionRef>
    <actionRef label="petal"><param>$1</param><param>$2</param><param>$3 + 300</param></actionRef>
  </action>
  <action label="petal">
    <fire><direction type="absolute">$3 - 42</direction><speed>$2</speed><bulletRef label="kite:pen"><param>$1</param><param>1</param><param>$3 - 17</param></bulletRef></fire>
    <fire><direction type="absolute">$3 + 42</direction><speed>$2</speed><bulletRef label="kite:pen"><param>$1</param><param>-1</param><param>$3 + 17</param></bulletRef></fire>
  </action>
  <!-- It curls the way of $2, and leaves $1 burrs that will fly towards $3. -->
  <bullet label="kite:pen">
    <action>
      <changeDirection><direction type="relative">84*$2</direction><term>84</term></changeDirection>
      <wait>14</wait>
      <repeat>
        <times>$1</times>
        <action>
          <wait>70/$1</wait>
          <fire><direction type="absolute">$3</direction><speed>0.01</speed><bulletRef label="burr:petal"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="burr:petal">
    <action>
      <wait>64</wait>
      <changeSpeed><speed>1.5</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <!-- Six points with $1 comets to each edge, drawn at speed $2. -->
  <action label="star">
    <fire><direction type="absolute">$rand*60</direction><speed>$2</speed><bulletRef label="heavy:point"><param>$1</param><param>$2</param></bulletRef></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="sequence">60</direction><speed>$2</speed><bulletRef label="heavy:point"><param>$1</param><param>$2</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="heavy:point">
    <action>
      <wait>72</wait>
      <fire><direction type="relative">150</direction><speed>$2</speed><bulletRef label="kite:rule"><param>$1</param><param>-1</param></bulletRef></fire>
      <fire><direction type="relative">-150</direction><speed>$2</speed><bulletRef label="kite:rule"><param>$1</param><param>1</param></bulletRef></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="kite:rule">
    <action>
      <repeat>
        <times>$1</times>
        <action>
          <wait>42/$1</wait>
          <fire><direction type="relative">90*$2</direction><speed>0.01</speed><bulletRef label="comet:edge"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="comet:edge">
    <action>
      <wait>56</wait>
      <changeSpeed><speed>2</speed><term>70</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
