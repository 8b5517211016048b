"""Each correction, and what follows from it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from tests.tournament.playing import (
    drawn,
    entry,
    id_of,
    new,
    order,
    played_out,
    scored,
    tables_of,
    with_round,
    with_scores,
)
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes, notices, pairing, progress
from xrsoccer_paper.tournament.model import SYSTEMS, Seats


def refusal(change, *arguments):
    with pytest.raises(Fault) as caught:
        change(*arguments)
    return caught.value.cause.key


def warned(cup):
    return [message.key for message in notices.warnings(cup)]


def meetings(cup):
    return Counter(frozenset(table.players) for table in tables_of(cup) if table.away)


def test_the_organiser_stands_over_a_report_and_that_over_a_record():
    cup = scored(drawn(new(2)), 1, 1, (1, 0))
    cup = scored(scored(cup, 1, 1, (2, 0), "report"), 1, 1, (3, 0), "record")
    for source, goals in (("organiser", 1), ("report", 2), ("record", 3)):
        assert cup.draws[0].tables[0].outcome.score == Score(goals, 0)
        cup = changes.withdraw_result(cup, cup.draws[0].id, 1, source).tournament
    assert progress.missing(cup) == [1]


def test_a_result_for_a_discarded_draw_or_a_bye_counts_for_nobody():
    old = drawn(new(3))
    cup = changes.redraw(old).tournament
    given = ("organiser", entry((1, 0)))
    assert refusal(changes.enter_result, cup, old.draws[0].id, 1, *given) == "changes.discarded"
    assert refusal(changes.enter_result, cup, cup.draws[0].id, 2, *given) == "changes.no_game"
    assert refusal(changes.redraw, cup, old.draws[0].id) == "changes.discarded"


def test_a_round_that_has_begun_is_not_drawn_again_nor_left_behind():
    cup = drawn(new(4))
    in_play = changes.note_moves(cup, cup.draws[0].id, 1, True).tournament
    for begun in (in_play, scored(cup, 1, 1, (1, 0)), scored(cup, 1, 1, "+-")):
        assert refusal(changes.redraw, begun) == "tournament.has_results"
        assert refusal(changes.draw_next, begun) == "tournament.missing"
        assert refusal(changes.remove, begun, cup.draws[0].tables[0].away) == "changes.has_result"
    assert refusal(changes.draw_next, played_out(new(4))) == "changes.is_over"


def test_the_forfeit_of_an_absent_player_does_not_hold_up_a_redraw():
    cup = drawn(changes.mark_absent(new(4, system="knockout"), 1, True).tournament)
    assert [table.losers for table in tables_of(cup) if table.is_forfeit] == [(1,)]
    assert progress.can_redraw(cup)


def test_a_rename_keeps_the_old_name_and_the_draws_to_come():
    cup = with_round(new(8))
    renamed = changes.rename(cup, 1, "  Zoe   Z ").tournament
    assert renamed.names[1] == "Zoe Z" and id_of(renamed, "p000") == 1
    for name, key in (("p001", "folder.name_taken"), ("BYE", "folder.name_taken")):
        assert refusal(changes.rename, cup, 1, name) == key
    assert refusal(changes.rename, cup, 1, " ") == "changes.no_name"
    assert drawn(renamed).draws[1].tables == drawn(cup).draws[1].tables


@pytest.mark.parametrize("count", range(3, 10))
@pytest.mark.parametrize("system", SYSTEMS)
def test_whoever_is_removed_the_rest_play_on(system, count):
    start = drawn(new(count, system=system))
    for table in start.draws[0].tables:
        for player in table.players:
            cup = changes.remove(start, player).tournament
            if table.away:
                assert cup.draws[0].tables[table.number - 1].winner in set(table.players) - {player}
            cup = played_out(with_scores(cup))
            assert sorted(order(cup)) == sorted(set(start.names.values()) - {start.names[player]})
            if system == "all-play-all":
                assert meetings(cup) == Counter(map(frozenset, combinations(cup.names, 2)))
            if system != "swiss":
                assert order(cup)[0] == min(cup.names.values())


def test_a_bye_is_no_result_in_all_play_all():
    cup = drawn(with_round(new(5, system="all-play-all")))
    cup = changes.remove(cup, cup.draws[0].tables[-1].home).tournament
    cup = played_out(with_scores(cup))
    assert meetings(cup) == Counter(map(frozenset, combinations(cup.names, 2)))


def test_a_removal_offers_a_redraw():
    cup = drawn(new(5))
    cup, said = changes.remove(cup, cup.draws[0].tables[0].home)
    assert [m.key for m in said] == ["changes.removed", "pairing.bye", "changes.may_redraw"]
    assert not progress.offers_redraw(changes.redraw(cup).tournament)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_late_arrival(system):
    cup = changes.add_player(drawn(new(4, system=system)), "Late").tournament
    late = id_of(cup, "Late")
    assert warned(cup) == ["tournament.late"] and progress.offers_redraw(cup)
    assert late in changes.redraw(cup).tournament.draws[0].players
    cup = with_scores(cup)
    is_swiss = system == "swiss"
    assert warned(cup) == ["changes.seated_next" if is_swiss else "changes.left_out"]
    assert (late in drawn(cup).draws[1].players) == is_swiss
    assert ("Late" in order(played_out(cup))) == is_swiss


def test_a_corrected_winner_plays_the_next_round_unless_it_has_begun():
    cup = drawn(with_round(new(4, system="knockout"), lambda *_: (1, 0)))
    winner = cup.draws[0].tables[0].away
    same_winner = scored(cup, 1, 1, (2, 0))
    assert changes.follow_bracket(same_winner) == (same_winner, ())

    mended, [said] = changes.follow_bracket(scored(cup, 1, 1, (0, 1)))
    assert winner in mended.draws[1].tables[0].players and said.key == "changes.drawn_again"

    begun = scored(scored(cup, 2, 2, (1, 0)), 1, 1, (0, 1))
    assert changes.follow_bracket(begun) == (begun, ())
    assert cup.names[winner] in str(notices.contradiction(begun))
    assert winner in drawn(changes.back_to(begun, 1).tournament).draws[1].tables[0].players
    assert refusal(changes.back_to, begun, 2) == "changes.nothing_after"


def test_a_lot_for_the_final_is_announced_and_can_be_overruled():
    cup = drawn(with_round(new(6, rounds=1, final=2), lambda *_: (1, 0)))
    lot = pairing.lot(cup)
    [unlucky] = lot.left_out
    assert {*lot.chosen, unlucky} == {table.home for table in cup.draws[0].tables}
    assert set(lot.chosen) == cup.draws[1].players and warned(cup) == ["changes.lot"]
    overruled = changes.overrule_lot(cup, unlucky).tournament
    assert unlucky in overruled.draws[1].players and warned(overruled) == ["changes.lot_overruled"]
    assert refusal(changes.overrule_lot, cup, cup.draws[0].tables[0].away) == "changes.not_in_lot"
    assert refusal(changes.overrule_lot, with_scores(cup), unlucky) == "tournament.has_results"
    assert warned(with_scores(cup)) == ["changes.lot_stands"]
    assert pairing.lot(with_round(new(6, rounds=1, final=3), lambda *_: (1, 0))) is None


def test_a_result_stays_with_its_players_when_seats_change():
    cup = scored(drawn(new(6)), 1, 1, (2, 1))
    [draw] = cup.draws
    one, two, three = draw.tables
    swapped = changes.reseat(cup, draw.id, {1: Seats(one.away, one.home)}).tournament
    table = swapped.draws[0].tables[0]
    assert (table.winner, table.outcome.score) == (one.home, Score(1, 2))
    parted = {1: Seats(one.home, two.away), 2: Seats(two.home, one.away)}
    assert refusal(changes.reseat, cup, draw.id, parted) == "changes.table_in_use"
    twice = {2: Seats(two.home, three.away)}
    assert refusal(changes.reseat, cup, draw.id, twice) == "results.twice"


def test_the_bracket_stands_over_seats():
    cup = drawn(with_round(new(4, system="knockout")))
    final, third = cup.draws[1].tables
    seats = {1: Seats(final.home, third.away), 2: Seats(third.home, final.away)}
    assert refusal(changes.reseat, cup, cup.draws[1].id, seats) == "changes.bracket_stands"


def test_all_still_meet_after_seats_are_changed_by_hand():
    cup = drawn(with_round(new(8, system="all-play-all")))
    met = meetings(cup.after(1))
    for one, two in combinations(cup.draws[1].tables, 2):
        seats = {one.number: Seats(one.home, two.away), two.number: Seats(two.home, one.away)}
        if not any(frozenset(pair) in met for pair in seats.values()):
            changed = changes.reseat(cup, cup.draws[1].id, seats).tournament
            assert set(meetings(played_out(with_scores(changed))).values()) == {1}


def test_which_settings_may_change():
    def change(cup, **values):
        return changes.change_settings(cup, replace(cup.settings, **values)).tournament

    cup = with_round(with_round(new(8, final=2)))
    assert refusal(lambda: change(cup, system="knockout")) == "tournament.fixed"
    assert refusal(lambda: change(cup, rounds=1)) == "tournament.already_drawn"
    assert refusal(lambda: change(cup, final=1)) == "tournament.final_of_one"
    in_final = drawn(change(cup, rounds=2))
    assert refusal(lambda: change(in_final, rounds=3)) == "tournament.fixed"
    assert change(in_final, title="Cup").settings.title == "Cup"
