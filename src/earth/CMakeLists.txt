longwatch_layer(earth longwatch::core)
