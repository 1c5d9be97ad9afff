longwatch_tests(rules longwatch::rules)
