longwatch_tests(core)
