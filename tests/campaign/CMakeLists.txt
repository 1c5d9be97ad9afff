longwatch_tests(campaign longwatch::words)
