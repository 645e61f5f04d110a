"""The pages, routes and socket events for joining and teaching a class."""
