find_package(tinyxml2 CONFIG REQUIRED GLOBAL)

longwatch_layer(rules longwatch::earth)
target_link_libraries(longwatch-rules PRIVATE tinyxml2::tinyxml2)
