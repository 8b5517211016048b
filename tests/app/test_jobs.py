"""What the pages send to another process arrives there, and its result comes back."""

import pickle

from xrsoccer_paper import Rules
from xrsoccer_paper.app.advice import review_game
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.records.record import Record


def run_pickled(function, *args):
    function, args = pickle.loads(pickle.dumps((function, args)))
    return pickle.loads(pickle.dumps(function(*args)))


def test_a_resumed_computer_plays_at_its_level_in_a_job():
    levels = []

    def run_job(function, position, level, seed, played):
        levels.append(level)
        return run_pickled(function, position, "easy", seed)

    record = Record.new(Rules())
    record.tags = {"Computer": "Away", "Level": "Easy"}
    session = Session.resumed(record, run_job=run_job)
    own = session.play_move(Line(1, "012"))
    assert session.last_moves() == [own]
    reply = session.play_computers_move()
    assert session.last_moves() == [own, reply]
    session.hint()
    assert levels == ["easy", "strong"]


def test_a_session_can_be_resumed_with_its_seating_and_without_its_computer():
    record = Record.new(Rules())
    record.tags = {"Computer": "home", "Across": "yes"}
    session = Session.resumed(record, allows_computer=False)
    assert (session.is_computers_turn, session.across) == (False, True)
    session.turn_seating()
    assert (session.across, record.tags["Across"]) == (False, "no")


def test_a_review_comes_back_whole():
    record = Record.new(Rules()).branch(1, "000", "000", "206", "163", "222")
    assert run_pickled(review_game, record).json() == review_game(record).json()
