"""The pages that teach: the idea, the explorer, Write and Check."""
