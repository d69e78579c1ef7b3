turncoat_tests(replay LIBRARIES turncoat_pilot)
