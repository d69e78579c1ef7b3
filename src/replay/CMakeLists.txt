turncoat_layer(replay USES core game content LIBRARIES ZLIB::ZLIB tomlplusplus::tomlplusplus)
