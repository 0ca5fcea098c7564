"""Trees, chains of states, paths, regions and boards: each drawn in cells, or told in words."""
