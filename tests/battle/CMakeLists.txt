longwatch_tests(battle longwatch::battle)
