find_package(Boost CONFIG REQUIRED COMPONENTS serialization GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_package(Threads REQUIRED)

longwatch_layer(save longwatch::game)
target_link_libraries(longwatch-save PRIVATE Boost::serialization Threads::Threads ZLIB::ZLIB)
