"""The races that are followed on this process, and passing each the changes that concern it."""

from hanoi.live.bus import ChangesMayBeMissed, EventBus, GameChanged, RaceChanged
from hanoi.live.games.games import Games
from hanoi.live.races.race import Race
from hanoi.live.races.races import Races
from hanoi.live.races.track import Track


class Tracks:
    def __init__(self, races: Races, games: Games, bus: EventBus) -> None:
        self._races = races
        self._games = games
        self._by_id: dict[str, Track] = {}
        bus.listen(GameChanged, self._game_changed)
        bus.listen(RaceChanged, self._race_changed)
        bus.listen(ChangesMayBeMissed, self._anything_changed)

    def of(self, race: Race) -> Track:
        """The race's one track. Admit a follower to it before anything else can run."""
        race_id = race.record.id
        if race_id not in self._by_id:
            self._by_id[race_id] = Track(race, self._races, on_end=lambda: self._by_id.pop(race_id))
            # Nobody was listening for what changed while the race was being read.
            self._by_id[race_id].note_race_change()
        return self._by_id[race_id]

    def _game_changed(self, change: GameChanged) -> None:
        running = self._games.in_memory(change.game_id)
        if running and (track := self._by_id.get(running.record.race_id or "")):
            track.note_game_change()

    def _race_changed(self, change: RaceChanged) -> None:
        if track := self._by_id.get(change.race_id):
            track.note_race_change()

    def _anything_changed(self, _change: ChangesMayBeMissed) -> None:
        for track in self._by_id.values():
            track.note_race_change()
