<?xml version="1.0"?>
<!-- A net is cast over the whole field, hangs behind you, and is hauled in, while the star of the order spreads
     through it. Above easy, an iris closes and opens too. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-net">
    <actionRef label="nets"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-stars">
    <wait>60</wait>
    <actionRef label="stars"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-writs">
    <actionRef label="writs"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-iris">
    <actionRef label="from-normal"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="nets">
    <actionRef label="net"><param>7 + 3*$1 + $1*($1 - 1)/2</param><param>0.78 + 0.22*$1</param></actionRef>
    <wait>540 - 270*$1 + 46*$1*$1</wait>
    <actionRef label="nets"><param>$1</param></actionRef>
  </action>
  <!-- Two rows, of $1 knots and one fewer, which come back askew and cross. $2 is the difficulty's speed. -->
  <action label="net">
    <fire>
      <direction type="absolute">175 + $rand*10 - 110/$1*($1 - 1)/2</direction><speed>2.3</speed>
      <bulletRef label="burr:knot"><param>$2</param><param>8</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">110/$1</direction><speed>2.3</speed>
          <bulletRef label="burr:knot"><param>$2</param><param>8</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>2</wait>
    <fire>
      <direction type="sequence">-55/$1</direction><speed>2</speed>
      <bulletRef label="burr:knot"><param>$2</param><param>-8</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 2</times>
      <action>
        <fire>
          <direction type="sequence">-110/$1</direction><speed>2</speed>
          <bulletRef label="burr:knot"><param>$2</param><param>-8</param></bulletRef>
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
      <wait>30 + 170/$1</wait>
      <vanish/>
    </action>
  </bullet>
  <!-- Edges have 1, 2, 4 or 6 orbs, by level. Easy waits longer. -->
  <action label="stars">
    <actionRef label="star"><param>1 + $1 + $1*($1 - 1)/2 - $1*($1 - 1)*($1 - 2)/6</param></actionRef>
    <wait>140 - 20*$1 + 100*(1 - $1)*(2 - $1)*(3 - $1)/6</wait>
    <actionRef label="stars"><param>$1</param></actionRef>
  </action>
  <!-- Eight points, with $1 orbs along each edge. -->
  <action label="star">
    <fire><direction type="absolute">$rand*45</direction><speed>2.7</speed><bullet label="orb:"/></fire>
    <repeat>
      <times>8</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">22.5/$1</direction><speed type="sequence">-0.85/$1</speed><bullet label="orb:"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">22.5/$1</direction><speed type="sequence">0.85/$1</speed><bullet label="orb:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="writs">
    <repeat>
      <times>1 + $1</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.3</speed><bulletRef label="comet:writ"/></fire>
        <wait>8</wait>
      </action>
    </repeat>
    <fire><direction type="aim">-12</direction><speed>1.9</speed><bulletRef label="comet:writ"/></fire>
    <fire><direction type="aim">12</direction><speed>1.9</speed><bulletRef label="comet:writ"/></fire>
    <wait>40</wait>
    <fire><direction type="aim">0</direction><speed>3</speed><bullet label="lance:"/></fire>
    <wait>40 + 160/(1 + 3*$1)</wait>
    <actionRef label="writs"><param>$1</param></actionRef>
  </action>
  <bullet label="comet:writ">
    <action>
      <wait>44</wait>
      <changeSpeed><speed>3.1</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
  <!-- The wait is endless on easy. -->
  <action label="from-normal">
    <wait>(1 - $1)*(2 - $1)*(3 - $1)*9999</wait>
    <actionRef label="irises"><param>$1</param></actionRef>
  </action>
  <action label="irises">
    <actionRef label="iris"><param>$1</param><param>150</param></actionRef>
    <actionRef label="iris"><param>$1</param><param>210</param></actionRef>
    <actionRef label="irises"><param>$1</param></actionRef>
  </action>
  <action label="iris">
    <fire>
      <direction type="absolute">$rand*360</direction><speed>3/(0.78 + 0.22*$1)</speed>
      <bulletRef label="kite:blade"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>(12*$1) - 1</times>
      <action>
        <fire>
          <direction type="sequence">360/(12*$1)</direction><speed>3/(0.78 + 0.22*$1)</speed>
          <bulletRef label="kite:blade"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>150</wait>
  </action>
  <!-- It stops, and turns back by $1 degrees. -->
  <bullet label="kite:blade">
    <action>
      <changeSpeed><speed>0.1</speed><term>90</term></changeSpeed>
      <wait>90</wait>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.6</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
