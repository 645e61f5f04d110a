"""From bytes to records, and from a record to its shape. Nothing here knows the rules."""
