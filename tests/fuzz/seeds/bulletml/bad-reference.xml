<bulletml><action label="top"><fireRef label="none"/></action></bulletml>
