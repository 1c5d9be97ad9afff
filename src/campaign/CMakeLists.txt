longwatch_layer(campaign longwatch::geoscape longwatch::battle)
