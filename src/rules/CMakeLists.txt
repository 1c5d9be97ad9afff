find_package(Boost CONFIG REQUIRED COMPONENTS locale GLOBAL)
find_package(tinyxml2 CONFIG REQUIRED GLOBAL)

longwatch_layer(rules longwatch::earth)
target_link_libraries(longwatch-rules PRIVATE Boost::locale tinyxml2::tinyxml2)
