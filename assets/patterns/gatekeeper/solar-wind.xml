<?xml version="1.0"?>
<!-- Streamers leave the station and are blown down the field, to one side and then the other.
     Flares are thrown at you between the gusts. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Each thread is given the level, from 0 on easy to 3 on insane, as $1. -->
  <action label="top-gusts">
    <actionRef label="gusts"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="top-flares">
    <actionRef label="flares"><param>$rank*3.4 - $rank*3.4%1</param></actionRef>
  </action>
  <action label="gusts">
    <actionRef label="gust"><param>4 + 3*$1</param><param>5 + 2*$1</param><param>1</param></actionRef>
    <wait>166/(1 + 1.05*$1) - 4*$1*($1 - 1)</wait>
    <actionRef label="gust"><param>4 + 3*$1</param><param>5 + 2*$1</param><param>-1</param></actionRef>
    <wait>156/(1 + 1.05*$1) - 4*$1*($1 - 1)</wait>
  </action>
  <!-- $1 streamers of $2 kites, in a wind of $3. -->
  <action label="gust">
    <fire><direction type="absolute">$rand*360</direction><speed>1.9</speed><bulletRef label="kite:blown"><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$2</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">(360 - 3*$3)/$1</direction><speed>1.9</speed><bulletRef label="kite:blown"><param>$3</param></bulletRef></fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
  <bullet label="kite:blown">
    <action>
      <wait>24</wait>
      <accel><horizontal type="absolute">1.1*$1</horizontal><vertical type="absolute">1</vertical><term>70</term></accel>
    </action>
  </bullet>
  <action label="flares">
    <wait>50</wait>
    <actionRef label="flare"><param>1 + $1*($1 + 1)/2</param></actionRef>
    <wait>50</wait>
    <actionRef label="corona"><param>6 + 6*$1*$1</param></actionRef>
  </action>
  <!-- $1 comets. -->
  <action label="flare">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="aim">($rand - 0.5)*5*$1</direction><speed>1.2</speed><bulletRef label="comet:flare"/></fire>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
  <!-- A ring of $1, which the wind does not bend. -->
  <action label="corona">
    <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>1.6</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="comet:flare">
    <action>
      <wait>24</wait>
      <changeSpeed><speed>3.2</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
