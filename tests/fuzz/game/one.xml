<bulletml><action label="top"><fire><speed>4</speed><bullet/></fire></action></bulletml>
