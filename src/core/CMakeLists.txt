turncoat_layer(core)
