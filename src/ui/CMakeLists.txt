turncoat_layer(ui USES core object game content session platform)
