longwatch_layer(commander longwatch::campaign)
