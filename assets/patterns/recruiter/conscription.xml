<?xml version="1.0"?>
<!-- A net is cast over the whole field, hangs behind you, and is hauled in. Meanwhile an iris closes on the
     shilling and opens again. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-net">
    <actionRef label="nets"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-iris">
    <wait>50</wait>
    <actionRef label="irises"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-writs">
    <wait>120</wait>
    <actionRef label="writs"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="nets">
    <actionRef label="net"><param>8 + 4*$1 + $1*($1 - 1)</param><param>0.78 + 0.22*$1</param><param>7</param></actionRef>
    <wait>230 - 70*$1 + 9*$1*$1</wait>
    <actionRef label="net"><param>8 + 4*$1 + $1*($1 - 1)</param><param>0.78 + 0.22*$1</param><param>-7</param></actionRef>
    <wait>230 - 70*$1 + 9*$1*$1</wait>
    <actionRef label="nets"><param>$1</param></actionRef>
  </action>
  <!-- $1 knots. $2 is the difficulty's speed, and they come back $3 degrees askew. -->
  <action label="net">
    <fire>
      <direction type="absolute">175 + $rand*10 - 110/$1*($1 - 1)/2</direction><speed>2.3</speed>
      <bulletRef label="burr:knot"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">110/$1</direction><speed>2.3</speed>
          <bulletRef label="burr:knot"><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="burr:knot">
    <action>
      <wait>140/$1 - 20</wait>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>70</wait>
      <changeDirection><direction type="relative">180 + $2</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.4</speed><term>70</term></changeSpeed>
      <wait>30 + 190/$1</wait>
      <vanish/>
    </action>
  </bullet>
  <action label="irises">
    <actionRef label="iris"><param>$1</param><param>155</param></actionRef>
    <actionRef label="iris"><param>$1</param><param>205</param></actionRef>
    <actionRef label="irises"><param>$1</param></actionRef>
  </action>
  <action label="iris">
    <fire>
      <direction type="absolute">$rand*360</direction><speed>3/(0.78 + 0.22*$1)</speed>
      <bulletRef label="kite:blade"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>(10 + 8*$1 + 2*$1*$1) - 1</times>
      <action>
        <fire>
          <direction type="sequence">360/(10 + 8*$1 + 2*$1*$1)</direction><speed>3/(0.78 + 0.22*$1)</speed>
          <bulletRef label="kite:blade"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>190 - 100*$1 + 20*$1*$1</wait>
  </action>
  <!-- It stops, and turns back by $1 degrees. -->
  <bullet label="kite:blade">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>70</wait>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.9</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <action label="writs">
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.2</speed><bulletRef label="comet:writ"/></fire>
        <wait>8</wait>
      </action>
    </repeat>
    <wait>150 - 20*$1</wait>
    <actionRef label="writs"><param>$1</param></actionRef>
  </action>
  <bullet label="comet:writ">
    <action>
      <wait>44</wait>
      <changeSpeed><speed>3.1</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
