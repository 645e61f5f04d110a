"""Races: several ordinary games of one puzzle, each timed from its own start."""
