longwatch_layer(geoscape longwatch::rules)
