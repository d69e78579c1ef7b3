<?xml version="1.0"?>
<!-- The Admiral flies every colour that it has left. Blooms of pink and of violet petals open in turn, each in the gaps
     of the last. Lances ray out through them like the sunrise, and two red ribbons wave from the wing tips.
     Dividing by 0.78 + 0.22*level undoes the difficulty's speed, so that the figure keeps its size. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-blooms">
    <actionRef label="blooms"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-rays">
    <actionRef label="rays"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-ribbons">
    <actionRef label="ribbons"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="blooms">
    <actionRef label="pink"><param>3 + 2.5*$1 - 2.5*$1%1</param><param>2 + 0.7*$1 - 0.7*$1%1</param><param>174 + $rand*12</param></actionRef>
    <wait>170 - 24*$1</wait>
    <actionRef label="violet"><param>2 + 2*$1</param><param>2 + 0.7*$1 - 0.7*$1%1</param><param>174 + $rand*12</param></actionRef>
    <wait>160 - 24*$1</wait>
  </action>
  <!-- $1 petals about $3, each of six sides of $2 bullets. A side is a run of steps in direction and speed. -->
  <action label="pink">
    <fire><direction type="absolute">$3 - 18*($1 - 1)</direction><speed>3</speed><bulletRef label="orb:petal"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">8/$2</direction><speed type="sequence">-0.55/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">4/$2</direction><speed type="sequence">-0.75/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">-12/$2</direction><speed type="sequence">-0.7/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">-12/$2</direction><speed type="sequence">0.7/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">4/$2</direction><speed type="sequence">0.75/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">8/$2</direction><speed type="sequence">0.55/$2</speed><bulletRef label="orb:petal"/></fire>
          </action>
        </repeat>
        <fire><direction type="sequence">36</direction><speed type="sequence">0</speed><bulletRef label="pellet:spent"/></fire>
      </action>
    </repeat>
  </action>
  <!-- The same in kites, which wheel as they fall. -->
  <action label="violet">
    <fire><direction type="absolute">$3 - 18*($1 - 1)</direction><speed>3</speed><bulletRef label="kite:petal"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">8/$2</direction><speed type="sequence">-0.55/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">4/$2</direction><speed type="sequence">-0.75/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">-12/$2</direction><speed type="sequence">-0.7/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">-12/$2</direction><speed type="sequence">0.7/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">4/$2</direction><speed type="sequence">0.75/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire><direction type="sequence">8/$2</direction><speed type="sequence">0.55/$2</speed><bulletRef label="kite:petal"/></fire>
          </action>
        </repeat>
        <fire><direction type="sequence">36</direction><speed type="sequence">0</speed><bulletRef label="pellet:spent"/></fire>
      </action>
    </repeat>
  </action>
  <!-- Once the petal is open, all of it moves at one speed. -->
  <bullet label="orb:petal">
    <action>
      <wait>36</wait>
      <changeSpeed><speed>1.8</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="kite:petal">
    <action>
      <wait>36</wait>
      <changeSpeed><speed>1.8</speed><term>40</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="relative">16</direction><term>60</term></changeDirection>
    </action>
  </bullet>
  <!-- Moves the sequence on to the next petal. -->
  <bullet label="pellet:spent">
    <action>
      <vanish/>
    </action>
  </bullet>
  <action label="rays">
    <repeat>
      <times>2</times>
      <action>
        <wait>70 - 12*$1</wait>
        <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="lance:"/></fire>
        <repeat>
          <times>(6 + 4*$1) - 1</times>
          <action>
            <fire><direction type="sequence">360/(6 + 4*$1)</direction><speed>3.2</speed><bullet label="lance:"/></fire>
          </action>
        </repeat>
        <wait>80 - 12*$1</wait>
      </action>
    </repeat>
  </action>
  <action label="ribbons">
    <fire><direction type="absolute">80</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:staff"><param>$1</param><param>1</param></bulletRef></fire>
    <fire><direction type="absolute">280</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:staff"><param>$1</param><param>-1</param></bulletRef></fire>
  </action>
  <!-- It stops at a wing tip, the right if $2 is 1, and waves its ribbon in and out. -->
  <bullet label="heavy:staff">
    <action>
      <wait>70</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>20</wait>
      <fire><direction type="absolute">180</direction><speed>2.4</speed><bullet label="pellet:"/></fire>
      <repeat>
        <times>2 + 4*$1</times>
        <action>
          <wait>64/(2 + 4*$1)</wait>
          <fire><direction type="sequence">44*$2/(2 + 4*$1)</direction><speed>2.4</speed><bullet label="pellet:"/></fire>
        </action>
      </repeat>
      <repeat>
        <times>2 + 4*$1</times>
        <action>
          <wait>64/(2 + 4*$1)</wait>
          <fire><direction type="sequence">-44*$2/(2 + 4*$1)</direction><speed>2.4</speed><bullet label="pellet:"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
