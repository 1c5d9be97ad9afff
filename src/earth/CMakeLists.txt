find_package(ZLIB REQUIRED GLOBAL)

longwatch_layer(earth longwatch::core ZLIB::ZLIB)
