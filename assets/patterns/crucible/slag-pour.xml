<?xml version="1.0"?>
<!-- The ladle throws up a bell of drops that fall all round, and pours gobbets that splash, set hard and sink.
     Dividing a speed by 0.78 + 0.22 times the level undoes the difficulty's, so that distances hold. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-pour">
    <actionRef label="pour"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-bell">
    <actionRef label="bell"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-spout">
    <actionRef label="spout"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="pour">
    <fire><direction type="aim">0</direction><speed>2.6</speed><bulletRef label="heavy:gobbet"><param>$1</param></bulletRef></fire>
    <wait>120</wait>
    <fire>
      <direction type="aim">$rand*50 - 25</direction><speed>2.6</speed>
      <bulletRef label="heavy:gobbet"><param>$1</param></bulletRef>
    </fire>
    <wait>104</wait>
    <vanish/>
  </action>
  <bullet label="heavy:gobbet">
    <action>
      <changeSpeed><speed>0.4</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <actionRef label="ring-of-clinkers"><param>5 + 4*$1</param><param>$rand*360</param><param>1.8</param></actionRef>
      <fire><direction type="aim">0</direction><speed>2.4</speed><bullet label="needle:"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="burr:clinker">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>80</wait>
      <changeSpeed><speed>1.5</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
  <action label="bell">
    <repeat>
      <times>2 + $1</times>
      <action>
        <actionRef label="jets"><param>3 + $1 + $1*($1 - 1)/2</param><param>$rand</param><param>1/(0.78 + 0.22*$1)</param><param>2 + ($1 + 2)/3</param></actionRef>
        <wait>210/(2 + $1)</wait>
      </action>
    </repeat>
  </action>
  <!-- $1 jets to each side, shifted by the share $2 of the gap between them. $3 undoes the difficulty's speed, and
       each jet is $4 drops long. -->
  <action label="jets">
    <repeat>
      <times>$4</times>
      <action>
        <fire>
          <direction type="absolute">280 + $2*80/$1</direction><speed>1.35*$3</speed>
          <bulletRef label="comet:drop"><param>$3</param></bulletRef>
        </fire>
        <repeat>
          <times>2*$1 - 1</times>
          <action>
            <fire>
              <direction type="sequence">80/$1</direction><speed>1.35*$3</speed>
              <bulletRef label="comet:drop"><param>$3</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
  <bullet label="comet:drop">
    <action>
      <accel><vertical>3.2*$1</vertical><term>130</term></accel>
      <wait>90</wait>
      <changeSpeed><speed>0</speed><term>160</term></changeSpeed>
    </action>
  </bullet>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="spout">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <wait>60</wait>
    <actionRef label="fan-of-lances"><param>2*$1 - 1</param><param>20</param><param>3</param></actionRef>
  </action>
  <!-- $1 of them at speed $3, the first heading $2. -->
  <action label="ring-of-clinkers">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="burr:clinker"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bulletRef label="burr:clinker"/></fire>
      </action>
    </repeat>
  </action>
  <!-- $1 of them, $2 degrees apart and centred on you, at speed $3. -->
  <action label="fan-of-lances">
    <fire><direction type="aim">-$2*($1 - 1)/2</direction><speed>$3</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
