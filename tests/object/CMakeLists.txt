turncoat_tests(object)
