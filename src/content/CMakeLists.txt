turncoat_layer(content USES core svg object pattern game LIBRARIES pugixml::pugixml tomlplusplus::tomlplusplus PkgConfig::MINIZIP ZLIB::ZLIB)
