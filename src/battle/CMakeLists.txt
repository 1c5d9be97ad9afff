longwatch_layer(battle longwatch::rules)
