find_package(Threads REQUIRED)
turncoat_tests(profile LIBRARIES Threads::Threads)
