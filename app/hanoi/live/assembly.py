"""Putting the live layer together. Nothing runs until someone starts the `jobs`."""

from collections.abc import Callable
from dataclasses import dataclass

from hanoi.live import chores
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.classes.rooms import Rooms
from hanoi.live.classes.walls import Walls
from hanoi.live.cluster.notes import Channel
from hanoi.live.cluster.peer_table import Followers, PeerTable
from hanoi.live.cluster.peers import Peers
from hanoi.live.feed import Feed
from hanoi.live.games.dailies import Dailies
from hanoi.live.games.journal import Journal
from hanoi.live.games.lobby import Lobby
from hanoi.live.races.races import Races
from hanoi.live.races.tracks import Tracks
from hanoi.live.whereabouts import Page, Whereabouts
from hanoi.store.database import Database


@dataclass(frozen=True)
class Live:
    lobby: Lobby
    dailies: Dailies
    classrooms: Classrooms
    lessons: Lessons
    rooms: Rooms
    walls: Walls
    races: Races
    tracks: Tracks
    # The background work. Each job runs until it is killed.
    jobs: list[Callable[[], None]]


def assemble(database: Database, channel: Channel | None = None) -> Live:
    """`channel` leads to the other processes, if there are any."""
    feed, journal = Feed(), Journal(database)
    followers_elsewhere, pages_elsewhere = Followers(), PeerTable[Page]()
    lobby = Lobby(database, journal, feed, followers_elsewhere.headcount)
    whereabouts = Whereabouts(feed, pages_elsewhere.values_of)
    lessons = Lessons(database, lobby, feed)
    classrooms = Classrooms(database, lobby, lessons, feed)
    races = Races(database, lobby, feed)
    jobs = chores.jobs(database, journal, lobby, races, feed)
    if channel:
        peers = Peers(followers_elsewhere, pages_elsewhere, lobby, whereabouts, feed, channel)
        jobs += [peers.keep_listening, peers.keep_publishing]
    return Live(
        lobby,
        Dailies(database, lobby),
        classrooms,
        lessons,
        Rooms(classrooms, lessons, lobby, whereabouts, feed),
        Walls(classrooms, lessons, whereabouts, feed),
        races,
        Tracks(races, lobby, feed),
        jobs,
    )
