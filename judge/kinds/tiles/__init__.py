"""Sliding puzzles: numbered tiles and one blank on a rectangular board."""
