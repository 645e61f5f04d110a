"""Putting the live layer together. Nothing runs until someone starts the `jobs`."""

from collections.abc import Callable
from dataclasses import dataclass

from hanoi.live import chores
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.walls import Walls
from hanoi.live.cluster.peer_table import PeerTable
from hanoi.live.cluster.peers import Channel, Peers
from hanoi.live.feed import Feed
from hanoi.live.games.dailies import Dailies
from hanoi.live.games.journal import Journal
from hanoi.live.games.lobby import Lobby
from hanoi.live.races.races import Races
from hanoi.live.races.tracks import Tracks
from hanoi.store.database import Database


@dataclass(frozen=True)
class Live:
    lobby: Lobby
    dailies: Dailies
    classrooms: Classrooms
    walls: Walls
    races: Races
    tracks: Tracks
    # Each runs until it is killed.
    jobs: list[Callable[[], None]]


def assemble(database: Database, channel: Channel | None = None) -> Live:
    """`channel` leads to the other processes, if there are any."""
    feed, journal, peer_table = Feed(), Journal(database), PeerTable()
    lobby = Lobby(database, journal, feed, peer_table.headcount)
    classrooms = Classrooms(database, lobby, feed)
    races = Races(database, lobby, feed)
    jobs = chores.jobs(database, journal, lobby, races, feed)
    if channel:
        peers = Peers(peer_table, lobby, feed, channel)
        jobs += [peers.keep_listening, peers.keep_publishing]
    walls, tracks = Walls(classrooms, feed), Tracks(races, lobby, feed)
    return Live(lobby, Dailies(database, lobby), classrooms, walls, races, tracks, jobs)
