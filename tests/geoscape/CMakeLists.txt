longwatch_tests(geoscape longwatch::geoscape)
