"""The ways in which a text might give its moves. They are proposed here, and never played."""
