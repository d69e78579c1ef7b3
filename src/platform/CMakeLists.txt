turncoat_layer(platform USES core object LIBRARIES PkgConfig::SDL PkgConfig::VORBIS pugixml::pugixml)
