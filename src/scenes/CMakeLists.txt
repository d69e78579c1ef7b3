turncoat_layer(scenes USES core object game content pilot profile platform)
