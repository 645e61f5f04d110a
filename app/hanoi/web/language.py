"""The reader's language, and its sentences."""

from flask import request

from hanoi import locales

_COOKIE = "hanoi_language"


def language() -> str:
    """The one picked with the switch, else the first that the browser asks for."""
    asked = (tag for tag, quality in request.accept_languages if quality)
    return locales.best_match([request.cookies.get(_COOKIE, ""), *asked])


def worded(section: str, key: str, /, **blanks: object) -> str:
    """One sentence of a section, in the reader's language."""
    code = language()
    return locales.fill(code, locales.phrases(code, (section,))[key], **blanks)
