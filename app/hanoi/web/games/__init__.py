"""The pages, routes and socket events for playing and watching a game."""
