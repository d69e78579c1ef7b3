# The rules are tested on the shipped ships and numbers, which the content layer reads.
turncoat_tests(game LIBRARIES turncoat_content)
target_sources(test_game PRIVATE ../support/arena.cpp)
