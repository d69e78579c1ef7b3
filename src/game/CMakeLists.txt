turncoat_layer(game USES core object pattern)
