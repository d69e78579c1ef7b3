# Widgets are tried on the game's own screens.
turncoat_tests(ui LIBRARIES turncoat_scenes)
