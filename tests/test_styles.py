"""The stylesheets change layout only at the sizes that base.css names."""

import re
from pathlib import Path

import pytest

CSS = Path(__file__).parent.parent / "static" / "css"
NAMED = re.findall(
    r"^ \* +\w+ +\(max-(width|height): (\d+)rem\)",
    (CSS / "base.css").read_text(encoding="utf-8"),
    re.MULTILINE,
)
ALLOWED = {f"max-{side}: {size}rem" for side, size in NAMED} | {
    f"min-{side}: {size}.01rem" for side, size in NAMED
}


def unnamed_sizes(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    return [
        condition
        for kind, query in re.findall(r"@(media|container)\b([^{]*)", css)
        for condition in re.findall(r"\(([^()]*(?:width|height|-size)[^()]*)", query)
        # A container's height is that of a small board, and says nothing of the screen.
        if condition not in ALLOWED and not (kind == "container" and "-height:" in condition)
    ]


def test_the_breakpoints_are_few():
    sides = [side for side, _ in NAMED]
    assert 0 < sides.count("width") <= 5
    assert 0 < sides.count("height") <= 2


def test_every_query_uses_a_named_breakpoint():
    found = {
        path.name: unnamed_sizes(path.read_text(encoding="utf-8")) for path in CSS.rglob("*.css")
    }
    assert {name: sizes for name, sizes in found.items() if sizes} == {}


@pytest.mark.parametrize(
    ("query", "unnamed"),
    [
        ("@media (max-width: 56rem), (max-width: 57rem)", "max-width: 57rem"),
        ("@media (orientation: portrait) and\n  (max-width: 896px)", "max-width: 896px"),
        ("@media (min-width: 56rem)", "min-width: 56rem"),
        ("@media (max-height: 56rem)", "max-height: 56rem"),
        ("@media (width <= 56rem)", "width <= 56rem"),
        ("@container (max-width: 10rem)", "max-width: 10rem"),
    ],
)
def test_any_other_size_is_found(query, unnamed):
    assert unnamed_sizes(query + " { p { max-width: 1rem; } }") == [unnamed]
