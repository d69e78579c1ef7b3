<bulletml><action label="top"><fire><bullet/></fire><wait>1</wait><actionRef label="top"/></action></bulletml>
