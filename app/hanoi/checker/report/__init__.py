"""A judged reading as codes and numbers, and then as sentences and JSON."""
