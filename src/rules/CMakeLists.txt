longwatch_layer(rules longwatch::earth)
target_link_libraries(longwatch-rules PRIVATE Boost::locale tinyxml2::tinyxml2)
