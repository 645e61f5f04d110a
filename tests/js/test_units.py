"""Runs the browser's unit tests, which `node --test tests/js` runs too."""

import subprocess
from pathlib import Path

import pytest

from tests.support.services import program

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(HERE.rglob("*.test.js")), ids=lambda file: file.name)
def test_with_node(file):
    command = [program("node"), "--test", file]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 0, result.stdout
