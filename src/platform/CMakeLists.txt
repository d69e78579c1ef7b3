turncoat_layer(platform USES core object LIBRARIES PkgConfig::SDL pugixml::pugixml)
