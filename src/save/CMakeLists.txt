longwatch_layer(save longwatch::game)
target_link_libraries(longwatch-save PRIVATE Boost::serialization Threads::Threads ZLIB::ZLIB)
