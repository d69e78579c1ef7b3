turncoat_layer(scenes USES core object game content replay pilot net profile session platform ui view)
