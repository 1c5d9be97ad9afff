longwatch_layer(words longwatch::save)
