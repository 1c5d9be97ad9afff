"""The pictures. Each function that `picture` or `sprite` marks becomes a file in data/pictures."""
