turncoat_layer(platform USES core object profile LIBRARIES PkgConfig::SDL PkgConfig::VORBIS pugixml::pugixml)
