turncoat_layer(session USES core game content replay net profile)
