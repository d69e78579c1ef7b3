<?xml version="1.0"?>
<!-- His winged star, in every colour that the Armada has, with a petal beside it. Pass between them. -->
<!-- Written by source/patterns/render.py. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="thread 1"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 1">
    <actionRef label="wings"><param>1</param><param>-0.812*(1.09 - 0.3*$rank)</param><param>1.186</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="petal"><param>1</param><param>1.285*(1.09 - 0.3*$rank)</param><param>1.248</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>180*$1</wait>
    <actionRef label="wings"><param>1</param><param>0.812*(1.09 - 0.3*$rank)</param><param>1.186</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <actionRef label="petal"><param>1</param><param>-1.285*(1.09 - 0.3*$rank)</param><param>1.248</param><param>0.56 + 1.95*$rank - 1.4*$rank*$rank</param><param>0</param></actionRef>
    <wait>180*$1</wait>
    <actionRef label="thread 1"><param>$1</param></actionRef>
  </action>
  <action label="top2">
    <wait>65</wait>
    <actionRef label="thread 2"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 2">
    <fire><direction type="aim">0</direction><speed type="absolute">3.2</speed><bullet label="lance:"/></fire>
    <wait>130*$1</wait>
    <actionRef label="thread 2"><param>$1</param></actionRef>
  </action>
  <action label="top3">
    <wait>(0.29 - $rank)*1000000</wait>
    <wait>70</wait>
    <actionRef label="thread 3"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 3">
    <fire><direction type="aim">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">0</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <wait>140*$1</wait>
    <actionRef label="thread 3"><param>$1</param></actionRef>
  </action>
  <action label="top4">
    <wait>(0.58 - $rank)*1000000</wait>
    <wait>112</wait>
    <actionRef label="thread 4"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 4">
    <fire><direction type="aim">-24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>1</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-48</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">24</direction><speed type="absolute">2</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 4"><param>$1</param></actionRef>
  </action>
  <action label="top5">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>37</wait>
    <actionRef label="thread 5"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 5">
    <fire><direction type="aim">-30</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">20</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>2</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-60</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">20</direction><speed type="absolute">1.7</speed><bullet label="needle:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 5"><param>$1</param></actionRef>
  </action>
  <action label="top6">
    <wait>(0.88 - $rank)*1000000</wait>
    <wait>75</wait>
    <actionRef label="thread 6"><param>0.337 + 3.763/(1 + 12.685*$rank)</param></actionRef>
  </action>
  <action label="thread 6">
    <fire><direction type="absolute">11.25</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
    <repeat>
      <times>15</times>
      <action>
        <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
      </action>
    </repeat>
    <repeat>
      <times>6</times>
      <action>
        <wait>9</wait>
        <fire><direction type="sequence">-337.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
        <repeat>
          <times>15</times>
          <action>
            <fire><direction type="sequence">22.5</direction><speed type="absolute">0.9</speed><bullet label="pellet:"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>150*$1</wait>
    <actionRef label="thread 6"><param>$1</param></actionRef>
  </action>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="wings">
    <actionRef label="wings plasma-orbs"><param>$2+1.021*$1</param><param>$3+0.705</param><param>$1</param><param>$5+312.744*$1</param><param>34*$1</param><param>1.172</param><param>0</param><param>7.8*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2-0.122*$1</param><param>$3-1.255</param><param>$1</param><param>$5+132.744*$1</param><param>34*$1</param><param>1.172</param><param>0</param><param>7.8*$4+0.75</param></actionRef>
    <actionRef label="wings flare-pellets"><param>$2+0.478*$1</param><param>$3+0.927</param><param>$1</param><param>$5+340.51*$1</param><param>34*$1</param><param>0.971</param><param>0</param><param>7.5*$4+0.75</param></actionRef>
    <actionRef label="wings flare-pellets"><param>$2+0.396*$1</param><param>$3-0.952</param><param>$1</param><param>$5+160.51*$1</param><param>34*$1</param><param>0.971</param><param>0</param><param>7.5*$4+0.75</param></actionRef>
    <actionRef label="wings glass-pellets"><param>$2-0.071*$1</param><param>$3+0.853</param><param>$1</param><param>$5+15.005*$1</param><param>34*$1</param><param>0.796</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="wings glass-pellets"><param>$2+0.745*$1</param><param>$3-0.454</param><param>$1</param><param>$5+195.005*$1</param><param>34*$1</param><param>0.796</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2-1.021*$1</param><param>$3+0.705</param><param>$1</param><param>$5+47.256*$1</param><param>-34*$1</param><param>1.172</param><param>0</param><param>7.8*$4+0.75</param></actionRef>
    <actionRef label="wings plasma-orbs"><param>$2+0.122*$1</param><param>$3-1.255</param><param>$1</param><param>$5+227.256*$1</param><param>-34*$1</param><param>1.172</param><param>0</param><param>7.8*$4+0.75</param></actionRef>
    <actionRef label="wings flare-pellets"><param>$2-0.478*$1</param><param>$3+0.927</param><param>$1</param><param>$5+19.49*$1</param><param>-34*$1</param><param>0.971</param><param>0</param><param>7.5*$4+0.75</param></actionRef>
    <actionRef label="wings flare-pellets"><param>$2-0.396*$1</param><param>$3-0.952</param><param>$1</param><param>$5+199.49*$1</param><param>-34*$1</param><param>0.971</param><param>0</param><param>7.5*$4+0.75</param></actionRef>
    <actionRef label="wings glass-pellets"><param>$2+0.071*$1</param><param>$3+0.853</param><param>$1</param><param>$5+344.995*$1</param><param>-34*$1</param><param>0.796</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <actionRef label="wings glass-pellets"><param>$2-0.745*$1</param><param>$3-0.454</param><param>$1</param><param>$5+164.995*$1</param><param>-34*$1</param><param>0.796</param><param>0</param><param>6.1*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+158.585*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.462</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+93.415*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.048*$1</param><param>$3-0.34</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+230.585*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.178*$1</param><param>$3-0.333</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+165.415*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.077*$1</param><param>$3-0.25</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+302.585*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0.11*$1</param><param>$3-0.123</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+237.415*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2+0</param><param>$3-0.194</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+14.585*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.11*$1</param><param>$3-0.123</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+309.415*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.077*$1</param><param>$3-0.25</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+86.585*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.178*$1</param><param>$3-0.333</param><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">$5+21.415*$1</direction><speed type="absolute">0</speed><bulletRef label="orb:wings"><param>$2-0.048*$1</param><param>$3-0.34</param><param>$1</param></bulletRef></fire>
    <actionRef label="wings pellets"><param>$2+0</param><param>$3-0.025</param><param>$1</param><param>$5+166.866*$1</param><param>0</param><param>0</param><param>0.38</param><param>4.9*$4+0.75</param></actionRef>
    <actionRef label="wings pellets"><param>$2+0.087*$1</param><param>$3+0.35</param><param>$1</param><param>$5+206.565*$1</param><param>0</param><param>0</param><param>0.193</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="wings pellets"><param>$2+0</param><param>$3+0.524</param><param>$1</param><param>$5+333.435*$1</param><param>0</param><param>0</param><param>0.193</param><param>2.5*$4+0.75</param></actionRef>
    <actionRef label="wings pellets"><param>$2-0.087*$1</param><param>$3+0.35</param><param>$1</param><param>$5+13.134*$1</param><param>0</param><param>0</param><param>0.38</param><param>4.9*$4+0.75</param></actionRef>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings plasma-orbs">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="plasma-orb:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="plasma-orb:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="plasma-orb:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings flare-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="flare-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="flare-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="flare-pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings glass-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="glass-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="glass-pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="glass-pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="wings pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="pellet:wings"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="pellet:wings">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>162/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <!-- $1 is -1 for its mirror image, $2 and $3 carry it to its place, $4 is its density, $5 turns it. -->
  <action label="petal">
    <actionRef label="petal copper-pellets"><param>$2-0.271*$1</param><param>$3+0</param><param>$1</param><param>$5+40*$1</param><param>100*$1</param><param>0.416</param><param>0</param><param>8.0*$4+0.75</param></actionRef>
    <actionRef label="petal copper-pellets"><param>$2+0.271*$1</param><param>$3+0</param><param>$1</param><param>$5+220*$1</param><param>100*$1</param><param>0.416</param><param>0</param><param>8.0*$4+0.75</param></actionRef>
    <fire><direction type="absolute">$5+0</direction><speed type="absolute">0</speed><bulletRef label="heavy:petal"><param>$2+0</param><param>$3+0</param><param>$1</param></bulletRef></fire>
  </action>
  <!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->
  <action label="petal copper-pellets">
    <fire><direction type="absolute">$4</direction><speed type="absolute">$6</speed><bulletRef label="copper-pellet:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
    <repeat>
      <times>$8-1</times>
      <action>
        <fire><direction type="sequence">$5/($8-$8%1)</direction><speed type="sequence">$7/($8-$8%1)</speed><bulletRef label="copper-pellet:petal"><param>$1</param><param>$2</param><param>$3</param></bulletRef></fire>
      </action>
    </repeat>
  </action>
  <bullet label="copper-pellet:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="heavy:petal">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>138/(0.78 + 0.74*$rank) - 8</wait>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>16</term></accel>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
