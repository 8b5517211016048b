"""A record as a tree of moves, with their marks, comments and variations."""

from copy import copy

from tests.helpers import comments_of, read
from xrsoccer_paper.records.record import Comment, IllegalVariation, Mark
from xrsoccer_paper.records.writer import format_moves, text_of

ANNOTATED = "{Opening}\n1. 012!? $2 {a}\n2. 444 ({Or} 2. 000!)\n{b}\n(2. 654)\n3. 667"


def annotated():
    [game] = read(ANNOTATED)
    return game.record


def test_each_annotation_has_its_type():
    record = annotated()
    first, second, third = record.nodes()
    assert record.opening == (Comment("Opening"),)
    assert first.annotations == (Mark("!?"), Mark("$2"), Comment("a"))
    assert (first.move.digits, first.signs) == ("012", "!??")
    assert second.comments == [Comment("b"), IllegalVariation("2. 654")]
    assert third.annotations == ()
    [variation] = second.variations
    [instead] = variation.nodes
    assert variation.opening == (Comment("Or"),)
    assert (instead.move.number, instead.move.digits, instead.marks) == (2, "000", [Mark("!")])


def test_annotations_are_written_in_their_order():
    assert format_moves(annotated()) == ANNOTATED


def test_annotations_can_be_taken_off_and_put_back():
    record = annotated()
    taken = record.annotations(2)
    record.clear_annotations(2)
    assert record.annotated == [0, 1]
    record.annotate(2, *taken)
    assert format_moves(record) == ANNOTATED


def test_a_comment_can_be_added_to_any_move_of_a_variation():
    [variation] = annotated().node(2).variations
    variation.record.add_comment("[%mark h12=A]", 2)
    variation.record.add_comment("try", 1)
    assert text_of(variation) == "{Or} {try} 2. 000! {[%mark h12=A]}"


def test_a_copy_has_annotations_of_its_own():
    record = annotated()
    twin = record.with_game(copy(record.game))
    twin.add_comment("c", 1)
    assert comments_of(twin)[1] == ["!?", "$2", "a", "c"]
    assert format_moves(record) == ANNOTATED
