turncoat_layer(profile USES core LIBRARIES tomlplusplus::tomlplusplus)
