"""Claims: what a record says about the ball, the score and the turn, held against the game."""

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.tokens import Kind, Token

ABOUT_THE_LAST_MOVE = {"ball", "score", "goal"}


def check(kind: Kind, token: Token, log: Log) -> None:
    if kind == "ball":
        _check_ball(token, log)
    elif kind == "score":
        check_score(token, token.value, log)
    elif not (log.position.history and log.position.history[-1].goal):
        cause = f"This move is no goal: the score stays {log.position.score}."
        raise _about_last_move(token.fault("wrong-score", cause), log)


def check_score(token: Token, claimed: Score | None, log: Log) -> None:
    score = log.position.score
    if claimed in (None, score):
        return
    mend = "Home's goals come first." if claimed == score[::-1] else ""
    mend = mend if log.position.history else "A result counts only with the moves that led to it."
    fault = token.fault("wrong-score", f"The score is {score}, not {claimed}.", mend)
    raise _about_last_move(fault, log)


def check_turn(token: Token, log: Log) -> None:
    position = log.position
    if position.winner or token.value in (None, position.turn):
        return
    cause = f"It is the turn of {log.label(position.turn)}, not of {log.label(token.value)}."
    if not token.text.endswith(":") and not token.line.plain[token.end :].strip(' \t,;|"'):
        mend = "In a table, the player's column goes before the move's."
    elif not position.history:
        mend = "Home moves first."
    elif position.history[-1].goal:
        mend = "After a goal, the player who conceded moves."
    else:
        mend = "Was a move left out?"
    raise token.fault("wrong-turn", cause, mend)


def _check_ball(token: Token, log: Log) -> None:
    position = log.position
    ball = NAMES[position.ball]
    if token.value == ball:
        return
    last = position.history[-1] if position.history else None
    mend = ""
    if ">" in token.text and token.line.plain.count(">") > 1:
        mend = "An arrow says where the ball is. Write a move with dashes, as in g11-h12-i12."
    elif last and last.goal and last.goal.restart is not None:
        mend = f"It restarts there after the goal on {NAMES[last.goal.at]}."
    elif last and last.carries:
        stuck, to = NAMES[last.carries[-1].stuck], NAMES[last.carries[-1].to]
        mend = f"It was stuck on {stuck}, and the rules carry it to {to}."
    fault = token.fault("wrong-ball", f"The ball is on {ball}, not on {token.value}.", mend)
    raise _about_last_move(fault, log)


def _about_last_move(fault: Fault, log: Log) -> Fault:
    if history := log.position.history:
        fault.move, fault.player = history[-1].number, log.label(history[-1].player)
    return fault
