# The view is tried with the fixture that the scenes' tests use.
turncoat_tests(view LIBRARIES turncoat_scenes)
