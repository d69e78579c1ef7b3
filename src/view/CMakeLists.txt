turncoat_layer(view USES core object game content session platform ui)
