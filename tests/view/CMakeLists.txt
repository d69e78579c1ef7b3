turncoat_tests(view LIBRARIES turncoat_pilot)
