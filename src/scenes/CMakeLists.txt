turncoat_layer(scenes USES core object game content replay pilot profile session platform ui view)
