turncoat_tests(pattern)
