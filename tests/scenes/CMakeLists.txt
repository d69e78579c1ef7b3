turncoat_tests(scenes)

# The longest test, so it is started early, to run beside the others.
set_tests_properties(scenes PROPERTIES COST 900)
