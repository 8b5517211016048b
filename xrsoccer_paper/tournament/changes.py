"""All that can be done to a tournament. Each change returns a new one, or raises a `Fault`.

Call `follow_bracket` once after any batch of changes. What stays true afterwards, such as a late
arrival with no seat, is said by `notices.warnings` and not here.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, setting
from xrsoccer_paper.base.text import nearest, quoted, safe_line
from xrsoccer_paper.game.rules import Score, Side
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS
from xrsoccer_paper.spreadsheets.names import LONGEST_NAME, is_bye, key_of
from xrsoccer_paper.tournament import knockout, pairing, progress
from xrsoccer_paper.tournament.model import (
    Draw,
    DrawId,
    Entry,
    Outcome,
    Player,
    PlayerId,
    Seats,
    Settings,
    Source,
    Table,
    Tournament,
)
from xrsoccer_paper.tournament.notices import missing_tables
from xrsoccer_paper.tournament.reseating import reseated


class Changed(NamedTuple):
    tournament: Tournament
    notices: tuple[Message, ...] = ()


def new_tournament(settings: Settings, names: Iterable[str]) -> Tournament:
    """Return a tournament with no round drawn yet."""
    check_settings(settings)
    players = tuple(Player(PlayerId(number), name) for number, name in enumerate(names, 1))
    if settings.system == "swiss" and not settings.rounds:
        settings = replace(settings, rounds=knockout.halvings(len(players)))
    return Tournament(settings, players)


def check_settings(settings: Settings) -> None:
    if settings.system == "knockout" and (settings.rounds or settings.final):
        raise Fault("bad-tournament", Message("tournament.knockout_alone"))
    if settings.final == 1:
        raise Fault("bad-tournament", Message("tournament.final_of_one"))


def change_settings(tournament: Tournament, settings: Settings) -> Changed:
    """The look may always change, and the lengths until the final is drawn."""
    fixed = ["system", "seed", *asdict(settings.rules)]
    has_final = bool(progress.knockout_draws(tournament))
    if has_final:
        fixed += ["rounds", "final"]
    old = asdict(tournament.settings) | asdict(tournament.settings.rules)
    new = asdict(settings) | asdict(settings.rules)
    for name in fixed:
        if new[name] != old[name]:
            cause = Message("tournament.fixed", setting=setting(name), value=old[name])
            raise Fault("bad-tournament", cause)
    check_settings(settings)
    changed = replace(tournament, settings=settings)
    if progress.knockout_draws(changed) and not has_final:
        cause = Message("tournament.already_drawn", count=len(tournament.draws))
        raise Fault("bad-tournament", cause)
    return Changed(changed)


def find_player(tournament: Tournament, name: str) -> Player | None:
    """Return who has this name, or else who once had it."""
    key = key_of(name)
    for player in tournament.players:
        if key_of(player.name) == key:
            return player
    for player in tournament.players:
        if key in map(key_of, player.former_names):
            return player
    return None


def player_named(tournament: Tournament, name: str) -> Player:
    if player := find_player(tournament, name):
        return player
    cause = Message("changes.no_player", name=quoted(name))
    guess = nearest(name, tournament.names.values())
    advice = Message("pairing.is_that", name=safe_line(guess)) if guess else ""
    raise Fault("bad-tournament", cause, advice)


def add_player(tournament: Tournament, name: str) -> Changed:
    """Put a player last on the list. One who comes too late is listed, but never seated."""
    if len(tournament.players) >= MOST_PLAYERS:
        raise Fault("too-large", Message("changes.too_many", most=MOST_PLAYERS))
    # Random, so that a page or a form that names a removed player never means a newcomer.
    player = Player(PlayerId(secrets.randbits(48)), _free_name(name, tournament.players))
    return Changed(replace(tournament, players=(*tournament.players, player)))


def rename(tournament: Tournament, player: PlayerId, name: str) -> Changed:
    old = _player(tournament, player)
    name = _free_name(name, [other for other in tournament.players if other is not old])
    if name == old.name:
        return Changed(tournament)
    former_names = tuple(dict.fromkeys([*old.former_names, old.name]))
    renamed = _with_player(tournament, replace(old, name=name, former_names=former_names))
    return Changed(renamed, (Message("changes.renamed", old=safe_line(old.name), new=name),))


def mark_absent(tournament: Tournament, player: PlayerId, is_absent: bool) -> Changed:
    """This holds from the next draw on."""
    marked = replace(_player(tournament, player), is_absent=is_absent)
    return Changed(_with_player(tournament, marked))


def remove(tournament: Tournament, player: PlayerId) -> Changed:
    """Take someone with no result off the list. Their opponent has a bye."""
    name = safe_line(_player(tournament, player).name)
    if not progress.can_remove(tournament, player):
        raise Fault("would-replace", Message("changes.has_result", name=name))
    if len(tournament.players) <= 2:
        raise Fault("bad-tournament", Message("changes.last_two"))
    notices = [Message("changes.removed", name=name)]
    draws = []
    for draw in tournament.draws:
        tables = []
        for table in draw.tables:
            others = [other for other in table.players if other != player]
            if player not in table.players:
                tables.append(table)
            elif others:
                tables.append(Table(table.number, others[0], None))
                notices.append(Message("pairing.bye", name=safe_line(tournament.names[others[0]])))
        if not tables:
            raise Fault("bad-tournament", Message("changes.last_two"))
        draws.append(replace(draw, tables=tuple(tables)))
    players = tuple(other for other in tournament.players if other.id != player)
    preferred = tuple(other for other in tournament.preferred if other != player)
    changed = replace(tournament, players=players, draws=tuple(draws), preferred=preferred)
    if progress.can_redraw(changed):
        notices.append(Message("changes.may_redraw", round=len(draws)))
    return Changed(changed, tuple(notices))


def find_draw(tournament: Tournament, draw: DrawId) -> Draw:
    """Refuse a draw that has been discarded."""
    for kept in tournament.draws:
        if kept.id == draw:
            return kept
    raise Fault("bad-tournament", Message("changes.discarded"))


def find_table(tournament: Tournament, draw: DrawId, table: int) -> Table:
    """Refuse a table that has no game."""
    for kept in find_draw(tournament, draw).tables:
        if kept.number == table and kept.away is not None:
            return kept
    raise Fault("bad-table", Message("changes.no_game", table=table))


def enter_result(
    tournament: Tournament, draw: DrawId, table: int, source: Source, entry: Entry
) -> Changed:
    """Replace what this source said of the table. The entries of the others are kept."""
    old = find_table(tournament, draw, table)
    entries = {**old.entries, source: entry}
    return Changed(_with_table(tournament, draw, replace(old, entries=entries)))


def withdraw_result(tournament: Tournament, draw: DrawId, table: int, source: Source) -> Changed:
    old = find_table(tournament, draw, table)
    entries = {other: entry for other, entry in old.entries.items() if other != source}
    return Changed(_with_table(tournament, draw, replace(old, entries=entries)))


def note_moves(tournament: Tournament, draw: DrawId, table: int, has_moves: bool) -> Changed:
    old = find_table(tournament, draw, table)
    return Changed(_with_table(tournament, draw, replace(old, has_moves=has_moves)))


def reseat(tournament: Tournament, draw: DrawId, seats: Mapping[int, Seats]) -> Changed:
    """Give these tables other players, and leave the rest. A result stays with its two players."""
    old = find_draw(tournament, draw)
    new = reseated(tournament, old, seats)
    if new == old:
        return Changed(tournament)
    return Changed(_with_draw(tournament, new), (Message("changes.reseated", round=old.round),))


def draw_next(tournament: Tournament) -> Changed:
    """Draw the round that is due."""
    if waiting := progress.waiting(tournament):
        raise Fault("not-paired", missing_tables(*min(waiting.items())))
    if progress.is_finished(tournament):
        raise Fault("not-paired", Message("changes.is_over"))
    return Changed(with_next_draw(tournament))


def with_next_draw(tournament: Tournament) -> Tournament:
    """Add a round, due or not. Whoever must be seated though absent forfeits."""
    seats = sorted(pairing.next_seats(tournament).items())
    tables = tuple(_new_table(tournament, number, pair) for number, pair in seats)
    draw = Draw(DrawId(secrets.token_hex(8)), len(tournament.draws) + 1, tables)
    return replace(tournament, draws=(*tournament.draws, draw))


def redraw(tournament: Tournament, draw: DrawId | None = None) -> Changed:
    """Draw the newest round again. With `draw`, refuse unless that is still the newest."""
    newest = len(tournament.draws)
    if draw is not None and find_draw(tournament, draw).round != newest:
        raise Fault("bad-tournament", Message("changes.discarded"))
    if not newest:
        return draw_next(tournament)
    if progress.has_begun(tournament, newest):
        raise Fault("would-replace", Message("tournament.has_results", round=newest))
    if not progress.can_redraw(tournament):
        raise Fault("not-paired", Message("tournament.not_redrawn"))
    return draw_next(tournament.after(newest - 1))


def back_to(tournament: Tournament, round: int) -> Changed:
    """Discard the rounds after this one."""
    if not 0 <= round < len(tournament.draws):
        raise Fault("bad-tournament", Message("changes.nothing_after", round=round))
    return Changed(tournament.after(round), (Message("changes.went_back", round=round + 1),))


def follow_bracket(tournament: Tournament) -> Changed:
    """After a corrected knockout winner, draw the next round again, unless it has begun."""
    round = progress.contradicted_round(tournament)
    if round is None:
        return Changed(tournament)
    later = tournament.draws[round - 1 :]
    earlier = tournament.after(round - 1)
    has_begun = any(progress.has_begun(tournament, draw.round) for draw in later)
    if has_begun or not progress.can_draw(earlier):
        return Changed(tournament)
    notice = Message("changes.drawn_again", round=round, earlier=round - 1)
    return Changed(draw_next(earlier).tournament, (notice,))


def overrule_lot(tournament: Tournament, player: PlayerId) -> Changed:
    """Give this player one of the places in the final that a lot decides."""
    name = safe_line(_player(tournament, player).name)
    lot = pairing.lot(tournament)
    if lot is None or player not in lot.chosen + lot.left_out:
        raise Fault("bad-tournament", Message("changes.not_in_lot", name=name))
    preferred = tuple(dict.fromkeys([player, *tournament.preferred]))
    changed = replace(tournament, preferred=preferred)
    final = progress.knockout_draws(tournament)
    if player in lot.chosen or not final:
        return Changed(changed)
    if len(final) > 1:
        raise Fault("would-replace", Message("tournament.has_results", round=final[0].round))
    return redraw(changed)


def _player(tournament: Tournament, player: PlayerId) -> Player:
    for listed in tournament.players:
        if listed.id == player:
            return listed
    raise Fault("bad-tournament", Message("changes.player_gone"))


def _free_name(typed: str, others: Iterable[Player]) -> str:
    name = " ".join(safe_line(typed).split())
    if not name:
        raise Fault("bad-table", Message("changes.no_name"))
    if len(name) > LONGEST_NAME:
        raise Fault("too-large", Message("class.long_name", most=LONGEST_NAME))
    if is_bye(name) or key_of(name) in (key_of(other.name) for other in others):
        cause = Message("folder.name_taken", name=quoted(name))
        raise Fault("bad-table", cause, Message("folder.add_initial"))
    return name


def _with_player(tournament: Tournament, player: Player) -> Tournament:
    players = tuple(player if old.id == player.id else old for old in tournament.players)
    return replace(tournament, players=players)


def _with_draw(tournament: Tournament, draw: Draw) -> Tournament:
    draws = tuple(draw if old.id == draw.id else old for old in tournament.draws)
    return replace(tournament, draws=draws)


def _with_table(tournament: Tournament, draw: DrawId, table: Table) -> Tournament:
    kept = find_draw(tournament, draw)
    tables = tuple(table if old.number == table.number else old for old in kept.tables)
    return _with_draw(tournament, replace(kept, tables=tables))


def _new_table(tournament: Tournament, number: int, seats: Seats) -> Table:
    home, away = seats
    if away is None or tournament.absent.isdisjoint(seats):
        return Table(number, home, away)
    winner: Side | None = None
    if home not in tournament.absent:
        winner = "home"
    elif away not in tournament.absent:
        winner = "away"
    forfeit = Entry(Outcome(Score(), winner, "forfeit"), time=0)  # Older than any other entry.
    return Table(number, home, away, {"organiser": forfeit})
