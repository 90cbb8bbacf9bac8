"""Reading users' word files, as people really save them."""
