"""Keeping several server processes level with each other."""
