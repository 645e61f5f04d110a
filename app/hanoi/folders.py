"""Where the templates and static files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the two folders inside the package; a checkout has them at its top.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent.parent
STATIC = ROOT / "static"
