turncoat_tests(net)
