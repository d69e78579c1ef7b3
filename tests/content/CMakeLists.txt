turncoat_tests(content)
