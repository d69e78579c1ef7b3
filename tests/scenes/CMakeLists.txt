turncoat_tests(scenes)

# The longest test, so it is started early, to run beside the others.
set_tests_properties(scenes PROPERTIES COST 900)

# It is the longest, so it starts early and the others run beside it.
set_tests_properties(scenes PROPERTIES COST 900)
