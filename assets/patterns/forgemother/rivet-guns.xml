<?xml version="1.0"?>
<!-- Two guns run out and stitch seams of rivets, which bounce off the sides and cross in a lattice. Dividing a speed
     by 0.78 + 0.22 times the level undoes the difficulty's, so that distances hold. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-guns">
    <actionRef label="guns"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-punch">
    <actionRef label="punch"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <!-- $1 is the level, from 0 on easy to 3 on insane. -->
  <action label="guns">
    <fire>
      <direction type="absolute">90</direction><speed>2.4/(0.78 + 0.22*$1)</speed>
      <bulletRef label="heavy:gun"><param>$1</param><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction><speed>2.4/(0.78 + 0.22*$1)</speed>
      <bulletRef label="heavy:gun"><param>$1</param><param>-1</param></bulletRef>
    </fire>
    <wait>70</wait>
    <repeat>
      <times>2</times>
      <action>
        <repeat>
          <times>1 + $1 + $1*$1/3</times>
          <action>
            <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="needle:"/></fire>
            <wait>5</wait>
          </action>
        </repeat>
        <wait>46 + 10*(3 - $1) + 10*(3 - $1)*(3 - $1)</wait>
      </action>
    </repeat>
    <vanish/>
  </action>
  <!-- $2 is 1 for the right gun, and -1 for the left. -->
  <bullet label="heavy:gun">
    <action>
      <wait>44</wait>
      <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
      <wait>8</wait>
      <actionRef label="seams"><param>$1</param><param>$2</param><param>16 + $rand*8</param></actionRef>
      <actionRef label="seams"><param>$1</param><param>$2</param><param>46 + $rand*8</param></actionRef>
      <actionRef label="seams"><param>$1</param><param>$2</param><param>30 + $rand*8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- One seam outward and one inward, $3 degrees from straight down. -->
  <action label="seams">
    <repeat>
      <times>2 + 2*$1 + $1*$1</times>
      <action>
        <fire><direction type="absolute">180 - $2*$3</direction><speed>1.9</speed><bullet label="prism:"/></fire>
        <fire><direction type="absolute">180 + $2*$3</direction><speed>1.9</speed><bullet label="prism:"/></fire>
        <wait>9 - 2*$1</wait>
      </action>
    </repeat>
    <wait>30 - 4*$1</wait>
  </action>
  <!-- Below hard, the first wait outlasts the volley, which the other thread ends by vanishing. -->
  <action label="punch">
    <wait>9999*(1 - ($1 - $1%2)/2)</wait>
    <wait>90</wait>
    <actionRef label="ring-of-shots"><param>12*$1</param><param>$rand*360</param><param>1.4</param></actionRef>
    <wait>40</wait>
    <actionRef label="fan-of-lances"><param>2*$1 - 2</param><param>26</param><param>3</param></actionRef>
  </action>
  <!-- $1 of them at speed $3, the first heading $2. -->
  <action label="ring-of-shots">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bullet/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>$3</speed><bullet/></fire>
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
