turncoat_tests(svg LIBRARIES pugixml::pugixml)
