longwatch_layer(earth longwatch::core ZLIB::ZLIB)
