import pytest

from tests.support.classes import Pupil


@pytest.fixture
def student(connect):
    """Join a lesson and its game. The client has the game as `.game`."""

    def joined(lesson, name="Ada"):
        player = connect(lesson.server)
        player.game = lesson.join(name)
        assert player.join(player.game)["role"] == "player"
        return player

    return joined


@pytest.fixture
def pupil(connect):
    """Join a lesson, and open one of its parts."""

    def attending(lesson, name="Ada", part="write"):
        opened = Pupil(connect(lesson.server), lesson, lesson.join(name), part)
        assert opened.ack["ok"], opened.ack
        return opened

    return attending
