"""Playing the moves, choosing between readings, and knowing when none is sure."""
