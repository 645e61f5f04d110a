"""Runs a student's program on each case, and tells the page of every call and move.

This is MicroPython, in the browser's worker. It has no tracing hook, so the page has rewritten
each call `f(...)` of the student's functions and of `move` as `_at(line, "f", f)(...)`.
An event whose code says all there is to say is told without a name, as words cost time here.
"""

import collections
import io
import json
import sys

from page import begin_case, plan_json, tell_event, tell_stop

PEGS = ("A", "B", "C")
FILE = "program"
# The stack shows no more helpers than this. Any deeper are run, but not told.
DEEPEST_HELPER = 20
LONGEST_NAME = 60

plan = json.loads(plan_json)


class Stop(BaseException):
    """Ends the run. The page has been told why, and heeds nothing that follows."""


def stop(ending: str, error: str = "", message: str = "", line: int = 0) -> None:
    tell_stop(ending, error, message, line)
    raise Stop


def letter(value: object) -> str:
    return value if isinstance(value, str) and value in PEGS else "?"


def written(name: str, args: tuple, named: dict) -> str:
    """A call as the page shows it, with pegs as bare letters."""

    def shown(value: object) -> str:
        return value if letter(value) != "?" else repr(value)[:LONGEST_NAME]

    values = [shown(value) for value in args] + [f"{key}={shown(named[key])}" for key in named]
    text = ", ".join(values)
    return f"{name}({text if len(text) < LONGEST_NAME else text[:LONGEST_NAME] + '…'})"


class Watcher:
    """Stands between the program and its calls for one case."""

    def __init__(self) -> None:
        self.is_on = False
        self.moves = 0
        self.depth = 0
        self.line = 0
        self.stack = []
        # How many frames the page knows of. A helper is told only once it has led to something.
        self.told = 0
        self.untold_returns = 0

    def move(self, source: object, target: object) -> None:
        if self.is_on:
            self.moves += 1
            self.tell_stack()
            code = letter(source) + letter(target)
            name = written("move", (source, target), {}) if "?" in code else ""
            tell_event(code, name, self.line)

    def at(self, line: int, name: str, function: object) -> object:
        # MicroPython has room for about 150 frames, and a watched call takes three of them.
        if name not in ("hanoi", "move") and len(self.stack) >= DEEPEST_HELPER:
            return function

        def watched(*args, **named):
            self.line = line
            if not self.is_on:
                # The student's own call of `hanoi`, at the foot of the text, is left out.
                return None if name == "hanoi" else function(*args, **named)
            if name == "move" and len(args) + len(named) == 2:
                return self.moving(function, args, named)
            return self.call(line, name, function, args, named)

        return watched

    def moving(self, function: object, args: tuple, named: dict) -> object:
        """A `move` of the student's own, like the one in Learn, moves the disk as well."""
        before = self.moves
        result = function(*args, **named)
        if self.moves == before:
            pegs = in_order(args, named, plan["parameters"]["move"])
            if len(pegs) == 2:
                self.move(*pegs)
        return result

    def call(self, line: int, name: str, function: object, args: tuple, named: dict) -> object:
        is_hanoi = name == "hanoi"
        self.stack.append((line, name, args, named))
        self.depth += is_hanoi
        if is_hanoi:
            self.tell_stack()
        if self.depth > plan["depth"]:
            stop("too_deep")
        try:
            result = function(*args, **named)
        finally:
            self.depth -= is_hanoi
            self.stack.pop()
            if self.told > len(self.stack):
                self.told -= 1
                self.untold_returns += 1
        # After an exception this waits, so that the page shows the stack as it stood.
        self.tell_returns()
        return result

    def tell_returns(self) -> None:
        while self.untold_returns:
            self.untold_returns -= 1
            tell_event(")", "", 0)

    def tell_stack(self) -> None:
        self.tell_returns()
        while self.told < len(self.stack):
            line, name, args, named = self.stack[self.told]
            self.told += 1
            promise = promise_of(args, named) if name == "hanoi" else ""
            is_plain = promise and len(args) == 4 and not named and "?" not in promise
            tell_event(promise + "(", "" if is_plain else written(name, args, named), line)


def in_order(args: tuple, named: dict, parameters: list[str]) -> list:
    return list(args) + [named[key] for key in parameters[len(args) :] if key in named]


def promise_of(args: tuple, named: dict) -> str:
    """The four arguments as in "2ABC", or nothing if they cannot be told."""
    values = in_order(args, named, plan["parameters"]["hanoi"][:4]) if named else args
    if len(values) < 4 or type(values[0]) is not int or abs(values[0]) >= 10**6:
        return ""
    return str(values[0]) + letter(values[1]) + letter(values[2]) + letter(values[3])


class Lenient:
    """A module that has any name asked of it, for imports that only serve annotations."""

    def __getattr__(self, name: str) -> object:
        return self

    def __getitem__(self, key: object) -> object:
        return self


class Extended:
    """One of MicroPython's modules, with a few names as desktop Python has them."""

    def __init__(self, module: object, **extra: object) -> None:
        self.module = module
        self.extra = extra

    def __getattr__(self, name: str) -> object:
        return self.extra[name] if name in self.extra else getattr(self.module, name)


def deque(items: object = (), maxlen: int = 10_000) -> object:
    return collections.deque(items, maxlen)


def lines_of(error: BaseException) -> list[int]:
    """The program's lines in a traceback, outermost first."""
    text = io.StringIO()
    sys.print_exception(error, text)
    start = f'  File "{FILE}", line '
    rows = [row[len(start) :] for row in text.getvalue().split("\n") if row.startswith(start)]
    return [int(row.split(",")[0]) for row in rows]


def fail(error: BaseException) -> None:
    message = str(error)[:200]
    if isinstance(error, MemoryError):
        stop("no_memory")
    if isinstance(error, RuntimeError) and ("recursion" in message or "pystack" in message):
        stop("too_deep")
    line = (lines_of(error) or [0])[-1]
    stop("error", type(error).__name__, message, line)


def try_case(program: object, disks: int, pegs: str) -> None:
    """Each case starts from the top of the text, so that none inherits another's variables."""
    watcher = Watcher()

    def move(source: object, target: object) -> None:
        watcher.move(source, target)

    names = {"__name__": "__main__", "_at": watcher.at, "move": move, "input": lambda *_: "3"}
    try:
        exec(program, names)
    except SystemExit:
        pass
    except BaseException as error:
        # Nor does it matter if the student's own call cannot be made.
        if (lines_of(error) or [0])[0] not in plan["ownCalls"] or "hanoi" not in names:
            raise
    if not callable(names.get("hanoi")):
        stop("error", "NoFunction")
    watcher.is_on = True
    watcher.call(0, "hanoi", names["hanoi"], (disks, pegs[0], pegs[1], pegs[2]), {})


def main() -> None:
    sys.modules["typing"] = sys.modules["__future__"] = Lenient()
    sys.modules["collections"] = Extended(collections, deque=deque)
    sys.modules["sys"] = Extended(sys, setrecursionlimit=lambda limit: None)
    try:
        # The text as it was typed comes first, so that a syntax error is the student's own.
        compile(plan["text"], FILE, "exec")
        program = compile(plan["watched"], FILE, "exec")
        for disks, pegs in plan["cases"]:
            begin_case()
            try_case(program, disks, pegs)
        stop("returned")
    except Stop:
        raise
    except BaseException as error:
        fail(error)


main()
