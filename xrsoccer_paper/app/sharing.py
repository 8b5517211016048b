"""A game as a link: its record, packed by zlib and spelled in base 32 after `#game=`.

Base 32 has only letters and digits. Chat programs may end a link at a `-` or a `_`.
"""

import io
import re
import zlib
from base64 import b32decode, b32encode

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record

_MOST_KILOBYTES = 50  # Of the record.
_MOST_BYTES = _MOST_KILOBYTES * 1024
_LETTERS_IN_A_GROUP = 8  # Base 32 is read in whole groups.


def link_to(record: Record, site_address: str) -> str:
    data = format_record(record).encode()
    if len(data) > _MOST_BYTES:
        cause = Message("sharing.too_long", kilobytes=_MOST_KILOBYTES)
        raise Fault("too-large", cause, Message("sharing.send_record"))
    packed = b32encode(zlib.compress(data, level=9)).decode()
    return f"{site_address}#game={packed.rstrip('=').lower()}"


def packed_game_in(text: str) -> str | None:
    """What follows `game=`, if the text is just such a link, or the address that it led to."""
    found = re.fullmatch(r"https?://\S+[#?]game=(\S*)", text.strip())
    return found[1] if found else None


def unpack_game(packed: str) -> Record:
    game, *others = read_games(read_lines(io.BytesIO(_unpacked(packed)), "utf-8"), {})
    if game.fault or others:
        raise _damaged()
    return game.record


def _unpacked(packed: str) -> bytes:
    """Whatever follows the record's end, such as a sentence's full stop, does no harm."""
    letters = re.split("[^A-Z2-7]", packed.upper(), maxsplit=1)[0]
    letters += "A" * (-len(letters) % _LETTERS_IN_A_GROUP)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(b32decode(letters), _MOST_BYTES + 1)
    except zlib.error as error:
        raise _damaged() from error
    if len(data) > _MOST_BYTES:
        raise Fault("too-large", Message("sharing.too_long", kilobytes=_MOST_KILOBYTES))
    if not unpacker.eof:
        raise _damaged()
    return data


def _damaged() -> Fault:
    return Fault("bad-link", Message("sharing.damaged"), Message("sharing.ask_again"))
