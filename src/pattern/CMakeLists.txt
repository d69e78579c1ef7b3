turncoat_layer(pattern USES core)
