turncoat_layer(content USES core object pattern game LIBRARIES pugixml::pugixml tomlplusplus::tomlplusplus PkgConfig::MINIZIP ZLIB::ZLIB)
