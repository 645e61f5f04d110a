import pytest


@pytest.fixture
def student(connect):
    """Join a lesson and its game. The client has the game as `.game`."""

    def joined(lesson, name="Ada"):
        player = connect(lesson.server)
        player.game = lesson.join(name)
        assert player.join(player.game)["role"] == "player"
        return player

    return joined
