"""Bytes to text, however they were saved."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import islice

from hanoi.checker.text import words

_CHUNK_BYTES = 1 << 17
# The format is inferred from this much of the text.
SAMPLE_CHARACTERS = 100_000
# Shares of the opening bytes: a little damage is no reason to read a text in another way.
_CONTROLS_IN_BINARY = 1 / 25
_ZEROS_IN_UTF_16 = 1 / 16
_DAMAGE_IN_UTF_8 = 1 / 8
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each older encoding, with the part of it that everyday text keeps to.
_LEGACY = {
    "gb18030": "gb2312",
    "cp932": "iso2022_jp",
    "cp949": "euc_kr",
    "cp950": "big5",
    "cp1252": "latin_1",
    "cp1251": "koi8_r",
}
_KNOWN_WORD = re.compile(f"{words.DISK}|{words.FROM.pattern}|{words.TO.pattern}|[→←]")
_LINE_END = re.compile(r"[\r\x85\u2028\u2029]")
_UNSEEN = re.compile(
    r"\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\a\x1b\n]{0,200}(?:\a|\x1b\\)|\(B)"
    r"|[\0-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_CONTROL = re.compile(r"[\0-\x06\x0e-\x19]")
_OPEN_END = re.compile(r"(?:\r{1,2}|\x1b[^\x1b\n]{0,40})\Z")


def chunks(data: bytes) -> Iterator[str]:
    """The text in pieces, with plain line ends and without colour codes or invisible marks."""
    decoder = codecs.getincrementaldecoder(_encoding(data))("replace")
    held = ""
    for start in range(0, len(data), _CHUNK_BYTES):
        is_last = start + _CHUNK_BYTES >= len(data)
        text = held + decoder.decode(data[start : start + _CHUNK_BYTES], is_last)
        open_end = None if is_last else _OPEN_END.search(text, max(0, len(text) - 50))
        cut = open_end.start() if open_end else len(text)
        held = text[cut:]
        plain = text[:cut].replace("\r\r\n", "\n").replace("\r\n", "\n")
        # Most text has nothing to remove, and that is far quicker to see than to search for.
        is_clean = plain.replace("\n", "").isprintable() and "\ufe0f" not in plain
        yield plain if is_clean else _UNSEEN.sub("", _LINE_END.sub("\n", plain))


def sample_of(data: bytes) -> str:
    return "".join(islice(chunks(data), 2))[:SAMPLE_CHARACTERS]


def is_binary(data: bytes) -> bool:
    """Whether it is an image, a word processor's document or the like."""
    head = data[:4096].decode(_encoding(data), "replace")
    controls = len(_CONTROL.findall(head))
    return data.startswith(b"%PDF") or controls > max(1, len(head) * _CONTROLS_IN_BINARY)


def fold(text: str) -> str:
    """The text as it is compared: lower case, plain characters, no Markdown emphasis."""
    narrow = unicodedata.normalize("NFKC", text).lower()
    if not narrow.isascii():
        narrow = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), narrow)
    return " ".join(narrow.replace("*", "").replace("`", "").split())


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) * _ZEROS_IN_UTF_16:
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, first.start() - 100) : first.start() + 8192] if first else b""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    if text.count("\ufffd") <= sum(not char.isascii() for char in text) * _DAMAGE_IN_UTF_8:
        return "utf-8"
    return max(_LEGACY, key=partial(_likelihood, sample))


def _likelihood(sample: bytes, encoding: str) -> tuple[bool, float]:
    text = sample.decode(encoding, "replace")
    foreign = [char for char in text if not char.isascii()]
    everyday = sum(bool(char.encode(_LEGACY[encoding], "ignore")) for char in foreign)
    has_known_word = any(not word.isascii() for word in _KNOWN_WORD.findall(text.lower()))
    return has_known_word, everyday / max(1, len(foreign))
