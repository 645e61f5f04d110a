import psutil
import pytest

from hanoi.live.limits import CHECK_BYTES
from tests.checker.outputs import STYLES, solve
from tests.support.server import wait_until


def test_a_file_is_checked_in_its_own_encoding(app):
    text = STYLES["chinese"].print(solve(3), 3).encode("gbk")
    answer = app.post("/api/check", data=text).json()
    assert (answer["verdict"], answer["skipped"]) == ("optimal", [1, 9])
    assert answer["replay"]["rows"][1]["text"] == "第1步：将1号盘子从A柱移到C柱"
    assert app.post("/api/check?disks=4", data=text).json()["verdict"] == "unfinished"


def test_a_long_text_is_checked_whole_and_shown_around_its_fault(app):
    moves = solve(16)
    moves[40_000] = (1, "A", "A")
    text = STYLES["arrows"].print(moves, 16).ljust(CHECK_BYTES)
    answer = app.post("/api/check", data=text).json()
    replay = answer["replay"]
    assert (answer["line"], answer["disks"], replay["is_whole"]) == (40_001, 16, False)
    assert replay["first_step"] + len(replay["moves"]) == 40_000
    assert [row["line"] for row in replay["rows"] if row["mark"] == "fault"] == [40_001]


@pytest.mark.parametrize("pack", [bytes, lambda text: iter([text])], ids=["sized", "chunked"])
def test_a_text_past_the_limit_is_refused(server, pack):
    response = server.post("/api/check", data=pack(b" " * (CHECK_BYTES + 1)))
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("disks=three", "malformed"),
        ("disk=3", "malformed"),
        ("disks=65", "size_out_of_range"),
        ("rules=mine", "unknown_rules"),
        ("start=AZ", "bad_position"),
        ("pattern={from}", "bad_pattern"),
        ("pattern={from}{to}" + "x" * 300, "pattern_too_long"),
    ],
)
def test_bad_options_are_refused(app, query, reason):
    response = app.post(f"/api/check?{query}", data="A -> C")
    assert (response.status_code, response.json()["error"]["reason"]) == (400, reason)


def test_the_text_is_not_kept(app):
    assert app.post("/api/check", data="xylophone\nA -> C").json()["verdict"] == "optimal"
    assert not any(b"xylophone" in path.read_bytes() for path in app.folder.iterdir())


def test_the_answer_has_the_pattern_and_the_decoded_opening(app):
    text = "甲 / 丙\n" + "。" * 60_000
    answer = app.post("/api/check?pattern={from} / {to}", data=text.encode("utf-16")).json()
    assert (answer["verdict"], answer["pattern"]) == ("optimal", "{from} / {to}")
    assert answer["head"] == text[:50_000]


def workers_of(pid):
    children = psutil.Process(pid).children()
    running = [each for each in children if each.status() != psutil.STATUS_ZOMBIE]
    return [each for each in running if "check_worker" in " ".join(each.cmdline())]


def test_one_other_process_does_check_after_check_and_is_replaced_if_it_dies(own_server):
    def verdict(query=""):
        return own_server.post(f"/api/check{query}", data="A -> C").json()["verdict"]

    pid = own_server.process.pid
    assert (workers_of(pid), verdict()) == ([], "optimal")
    (worker,) = workers_of(pid)
    assert (verdict("?disks=2"), verdict(), workers_of(pid)) == ("unfinished", "optimal", [worker])
    worker.kill()
    wait_until(lambda: not worker.is_running())
    assert verdict() == "optimal"
    (worker,) = workers_of(pid)
    own_server.process.kill()
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_a_check_that_runs_too_long_is_ended_and_the_next_gets_its_own_answer(app, set_limits):
    set_limits(CHECK_SECONDS=0.001)
    late = app.post("/api/check", data="A -> B\n" * 9000)
    assert (late.status_code, late.json()["error"]["reason"]) == (429, "busy")
    set_limits(CHECK_SECONDS=30)
    assert app.post("/api/check", data="A -> C").json()["verdict"] == "optimal"
