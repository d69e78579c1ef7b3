# The rules are tested on tests/rule_set, which the content layer reads.
turncoat_tests(game LIBRARIES turncoat_content)
target_sources(test_game PRIVATE ../support/arena.cpp)
