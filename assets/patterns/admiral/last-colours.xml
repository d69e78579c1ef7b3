<?xml version="1.0"?>
<!-- The Admiral flies every colour that it has left. A bloom of pink petals opens, and violet plumes follow in its gaps.
     Lances ray out through them like the sunrise, and two red ribbons wave from the wing tips.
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
    <actionRef label="bloom"><param>$1</param><param>3 + 2*$1</param><param>170 + $rand*20</param></actionRef>
  </action>
  <!-- $2 petals centred on $3, and a plume between each two. -->
  <action label="bloom">
    <fire><direction type="absolute">$3 - (33 - 3*$1)*($2 - 1)/2</direction><speed>1.9/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:petal"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>$2 - 1</times>
      <action>
        <fire><direction type="sequence">(33 - 3*$1)</direction><speed>1.9/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:petal"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
    <wait>280/(1 + 1.6*$1)</wait>
    <fire><direction type="absolute">$3 - (33 - 3*$1)*(($2 - 1) - 1)/2</direction><speed>2.6/(0.78 + 0.22*$1)</speed><bulletRef label="comet:plume"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>($2 - 1) - 1</times>
      <action>
        <fire><direction type="sequence">(33 - 3*$1)</direction><speed>2.6/(0.78 + 0.22*$1)</speed><bulletRef label="comet:plume"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
    <wait>400/(1 + 1.65*$1)</wait>
  </action>
  <!-- The heart of a petal. It draws the outline round itself, flies with it, and bursts at you. -->
  <bullet label="heavy:petal">
    <action>
      <fire><direction type="relative">0</direction><speed>2.75/(0.78 + 0.22*$1)</speed><bulletRef label="orb:edge"><param>0</param></bulletRef></fire>
      <actionRef label="edges"><param>$1</param><param>2.6</param><param>2.54</param></actionRef>
      <actionRef label="edges"><param>$1</param><param>5.2</param><param>2.31</param></actionRef>
      <actionRef label="edges"><param>$1</param><param>7.6</param><param>2.06</param></actionRef>
      <actionRef label="edges"><param>$1</param><param>8.8</param><param>1.79</param></actionRef>
      <actionRef label="edges"><param>$1</param><param>7</param><param>1.53</param></actionRef>
      <fire><direction type="relative">0</direction><speed>1.36/(0.78 + 0.22*$1)</speed><bulletRef label="orb:edge"><param>0</param></bulletRef></fire>
      <actionRef label="open"><param>0</param></actionRef>
      <wait>22</wait>
      <repeat>
        <times>1.4 + 0.7*$1</times>
        <action>
          <fire><direction type="aim">($rand - 0.5)*16</direction><speed>3.1</speed><bullet label="needle:"/></fire>
          <wait>7</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="edges">
    <fire><direction type="relative">$2</direction><speed>$3/(0.78 + 0.22*$1)</speed><bulletRef label="orb:edge"><param>$2</param></bulletRef></fire>
    <fire><direction type="relative">-$2</direction><speed>$3/(0.78 + 0.22*$1)</speed><bulletRef label="orb:edge"><param>-$2</param></bulletRef></fire>
  </action>
  <bullet label="orb:edge">
    <action>
      <actionRef label="open"><param>$1</param></actionRef>
    </action>
  </bullet>
  <!-- Once the figure has its size, all of it moves at one speed and nearly one heading. -->
  <action label="open">
    <wait>56</wait>
    <changeSpeed><speed>2.15</speed><term>24</term></changeSpeed>
    <changeDirection><direction type="relative">-0.7*$1</direction><term>24</term></changeDirection>
    <wait>24</wait>
  </action>
  <!-- The tip of a plume, which draws the barbs behind it and then runs ahead of them. -->
  <bullet label="comet:plume">
    <action>
      <actionRef label="barbs"><param>$1</param><param>3</param><param>2.36</param></actionRef>
      <actionRef label="barbs"><param>$1</param><param>6</param><param>2.12</param></actionRef>
      <actionRef label="barbs"><param>$1</param><param>8.4</param><param>1.86</param></actionRef>
      <actionRef label="open"><param>0</param></actionRef>
      <wait>20</wait>
      <changeSpeed><speed>3</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <action label="barbs">
    <fire><direction type="relative">$2</direction><speed>$3/(0.78 + 0.22*$1)</speed><bulletRef label="kite:barb"><param>$2</param></bulletRef></fire>
    <fire><direction type="relative">-$2</direction><speed>$3/(0.78 + 0.22*$1)</speed><bulletRef label="kite:barb"><param>-$2</param></bulletRef></fire>
  </action>
  <bullet label="kite:barb">
    <action>
      <actionRef label="open"><param>$1</param></actionRef>
      <wait>24</wait>
      <changeDirection><direction type="relative">2.5*$1</direction><term>60</term></changeDirection>
    </action>
  </bullet>
  <action label="rays">
    <wait>70</wait>
    <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="lance:"/></fire>
    <repeat>
      <times>(5 + 6*$1) - 1</times>
      <action>
        <fire><direction type="sequence">360/(5 + 6*$1)</direction><speed>3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1.5 + 1.6*$1 - 0.3*$1*$1</times>
      <action>
        <wait>200/(1 + 3.2*$1 - 0.4*$1*$1)</wait>
        <fire><direction type="aim">0</direction><speed>3.2</speed><bullet label="lance:"/></fire>
      </action>
    </repeat>
  </action>
  <!-- One after the other, so that they never close on you together. -->
  <action label="ribbons">
    <fire><direction type="absolute">80</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:staff"><param>$1</param><param>1</param></bulletRef></fire>
    <wait>290/(1 + 1.3*$1)</wait>
    <fire><direction type="absolute">280</direction><speed>2.3/(0.78 + 0.22*$1)</speed><bulletRef label="heavy:staff"><param>$1</param><param>-1</param></bulletRef></fire>
  </action>
  <!-- It stops at a wing tip, the right if $2 is 1, and waves its ribbon in and out, and bursts. -->
  <bullet label="heavy:staff">
    <action>
      <wait>70</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>30</wait>
      <fire><direction type="absolute">180 + $2*(5 + $rand*11)</direction><speed>2.6</speed><bullet label="pellet:"/></fire>
      <repeat>
        <times>2 + 4*$1</times>
        <action>
          <wait>36/(2 + 4*$1) + 0.7</wait>
          <fire><direction type="sequence">16*$2/(2 + 4*$1)</direction><speed>2.6</speed><bullet label="pellet:"/></fire>
        </action>
      </repeat>
      <repeat>
        <times>2 + 4*$1</times>
        <action>
          <wait>36/(2 + 4*$1) + 0.7</wait>
          <fire><direction type="sequence">-16*$2/(2 + 4*$1)</direction><speed>2.6</speed><bullet label="pellet:"/></fire>
        </action>
      </repeat>
      <repeat>
        <times>1 + 6*$1 - $1*$1</times>
        <action>
          <fire><direction type="aim">($rand - 0.5)*18</direction><speed>3.1</speed><bullet label="needle:"/></fire>
          <wait>5</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
