turncoat_layer(pilot USES core object pattern game)
