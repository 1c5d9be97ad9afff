longwatch_tests(campaign longwatch::save)
