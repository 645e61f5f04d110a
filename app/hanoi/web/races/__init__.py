"""The page, routes and socket event of a race."""
