longwatch_layer(words longwatch::save)
target_link_libraries(longwatch-words PRIVATE Boost::locale)
