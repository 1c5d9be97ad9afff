longwatch_tests(earth longwatch::earth)
