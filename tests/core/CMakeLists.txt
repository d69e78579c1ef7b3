turncoat_tests(core)
