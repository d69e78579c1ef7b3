turncoat_layer(object USES core)
