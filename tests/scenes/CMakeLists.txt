turncoat_tests(scenes)
