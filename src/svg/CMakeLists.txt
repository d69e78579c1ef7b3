turncoat_layer(svg USES core LIBRARIES pugixml::pugixml)
