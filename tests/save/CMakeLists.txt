longwatch_tests(save longwatch::save)
target_link_libraries(save-tests PRIVATE ZLIB::ZLIB)
