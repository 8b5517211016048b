"""The tags of a record that starts from a position."""

from collections.abc import Mapping

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import BadPosition
from xrsoccer_paper.game.points import format_lines, parse_lines, parse_point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Proof, Setup
from xrsoccer_paper.records.spans import Span
from xrsoccer_paper.records.tags import SETUP_TAGS, sides_by_name

WAYS = {"ball": Message("proof.tag_ball"), "turn": Message("proof.tag_turn")}


def proof_of(tags: Mapping[str, str], rules: Rules, spans: Mapping[str, Span]) -> Proof:
    """What the tags prove. `spans` has the places of tags, by their names in lower case."""
    values = {name.lower(): value.strip() for name, value in tags.items()}
    ball, turn, blamed = None, None, "drawnlines"
    try:
        lines = parse_lines(values[blamed])
        Setup(lines).proof(rules)
        name = values.get(blamed := "turn")
        if name and not (turn := sides_by_name(tags).get(plain(name).lower())):
            raise BadPosition(f"Turn cannot be {quoted(name)}.", "It is home or away.")
        if name := values.get(blamed := "ball"):
            ball = parse_point(name)
        return Setup(lines, ball, turn).proof(rules)
    except Fault as fault:
        fault.place = spans[blamed].place if blamed in spans else None
        raise


def with_start(tags: Mapping[str, str], start: Position) -> dict[str, str]:
    """`tags`, with those that give `start` in place of any others of their kind."""
    kept = {name: value for name, value in tags.items() if name.lower() not in SETUP_TAGS}
    follows = Setup(list(pitch.drawn_lines(start.free))).proof(start.rules)
    kept["DrawnLines"] = format_lines(start.free)
    kept |= {"Ball": pitch.NAMES[start.ball]} if follows.ball != start.ball else {}
    return kept | ({"Turn": start.turn} if follows.turn != start.turn and not start.winner else {})
