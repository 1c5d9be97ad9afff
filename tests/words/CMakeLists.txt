longwatch_tests(words longwatch::words)
