from concurrent.futures import ThreadPoolExecutor

from tests.support.races import Race, hear_race
from tests.support.server import run_hanoi, wait_until


def test_a_race_runs_across_two_processes(pair, connect):
    one, two = pair
    race = Race(one, disks=2)
    here, there = race.enter(connect, one), race.enter(connect, two)
    hear_race(here, lambda players: [each["connected"] for each in players] == [True, True])
    # This racer follows no race, so nothing tells their process of the start.
    alone = connect(two)
    alone.join(race.join(two))
    wait_until(lambda: all(race.column("connected")))

    race.start(here.game)
    assert len(set(race.column("starts_at"))) == 1
    hear_race(there, lambda players: all(each["starts_at"] for each in players))
    race.wait_out_the_countdown()
    there.solve()
    hear_race(here, lambda players: [each["place"] for each in players] == [None, 1, None])
    assert alone.move("AB")["ok"]

    with ThreadPoolExecutor(10) as pool:
        answers = pool.map(lambda server: server.post(f"{race.path}/players"), pair * 5)
    assert sorted(each.status_code for each in answers) == [201] * 5 + [409] * 5
    assert race.column("number") == [1, 2, 3, 4, 5, 6, 7, 8]

    assert run_hanoi("prune", "--days", 0, "--database", one.database).returncode == 0
    assert two.get(race.path).status_code == 404
