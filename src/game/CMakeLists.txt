longwatch_layer(game longwatch::commander)
