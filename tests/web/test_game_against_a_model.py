"""Two devices on one game's pages, with wrong, repeated and stale input, against plain lists."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import texts_of
from tests.web.asking import HOME_WINS, field, on_disk, organiser, text_boxes
from xrsoccer_paper import Rules
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.records.record import Record

game_numbers = count(1)
devices = st.integers(0, 1)
choices = st.integers(0, 999)
wrong_moves = st.sampled_from(["", "01", "9", "0123", "012 444", "hello", "{", '[Home "X"]', "<b>"])
endings = st.sampled_from(["", " }", " {", "\n\n- a) b}", " \\u000a", " [%mark z0]"])
is_stale = st.sampled_from([False, False, False, True])


def position_after(moves):
    """None if they cannot be played."""
    try:
        return Record.new(Rules(goals=1)).branch(1, *moves).position
    except IllegalMove:
        return None


class State(NamedTuple):
    moves: tuple[str, ...] = ()
    resigned: str | None = None

    @property
    def is_over(self):
        return bool(self.resigned or position_after(self.moves).winner)


class Model:
    """Every state that undo or redo leads to. Each method returns whether it is accepted."""

    def __init__(self, moves):
        self.past = [State(moves[:length]) for length in range(len(moves))]
        self.now = State(moves)
        self.future = []

    def go_to(self, state):
        self.past.append(self.now)
        self.now = state
        self.future = []
        return True

    def play(self, move):
        state = State((*self.now.moves, move))
        if self.now.is_over or move not in legal_moves(position_after(self.now.moves)):
            return False
        if self.future and self.future[-1] == state:
            return self.redo()
        return self.go_to(state)

    def fix(self, number, move):
        moves = list(self.now.moves)
        if number > len(moves) or move not in legal_moves(position_after(moves[: number - 1])):
            return False
        if moves[number - 1] == move:
            return True
        moves[number - 1] = move
        position = position_after(moves)
        if position is None:
            return False
        return self.go_to(State(tuple(moves), None if position.winner else self.now.resigned))

    def resign(self, side):
        return not self.now.is_over and self.go_to(State(self.now.moves, side))

    def undo(self):
        if not self.past:
            return False
        self.future.append(self.now)
        self.now = self.past.pop()
        return True

    def redo(self):
        if not self.future:
            return False
        self.past.append(self.now)
        self.now = self.future.pop()
        return True


class Editor(NamedTuple):
    number: int
    move: tuple[str, ...]  # Empty before the first move.
    shown: str
    fields: dict[str, str]


class TwoDevices(RuleBasedStateMachine):
    """An exception in a route, which a user would meet as a 500, is raised here."""

    visitor = None  # One application serves every example, as its pages are slow to compile.

    def __init__(self):
        super().__init__()
        self.file = Path(f"game-{next(game_numbers)}.xrs")
        self.game = f"/games/{self.file.name}"
        self.screens = {}  # For each device, the version that it shows, and the files then.
        self.last_form = None
        self.editors = {}  # For each device, the comment that it has opened.
        self.comment_numbers = count(1)

    @initialize(length=st.sampled_from([0, 3, 7, len(HOME_WINS.split()) - 1]))
    def begin(self, length):
        moves = tuple(HOME_WINS.split()[:length])
        written = [f"{move} {{note-{n}.}}" for n, move in enumerate(moves, 1)]
        self.file.write_text('[Goals "1"]\n' + "\n".join(written))
        self.notes = [f"note-{n}." for n in range(1, length + 1)]
        self.model = Model(moves)
        self.look(0)
        self.look(1)

    def files(self):
        return {path.name: path.read_bytes() for path in Path().glob(f"{self.file.name}*")}

    def note_screen(self, device, answer):
        self.screens[device] = (field(answer.text, "seen"), self.files())

    @rule(device=devices)
    def look(self, device):
        answer = self.visitor.get(self.game)
        assert answer.status_code == 200
        self.note_screen(device, answer)

    @rule(device=devices)
    def poll(self, device):
        version, files = self.screens[device]
        answer = self.visitor.get(f"{self.game}?since={version}")
        assert answer.status_code == (204 if files == self.files() else 200)

    def send(self, device, stale, in_model, query="", **fields):
        if not stale:
            self.look(device)
        self.last_form = (device, self.screens[device], in_model, query, fields)
        self.send_again()

    @precondition(lambda self: self.last_form)
    @rule()
    def send_again(self):
        device, (version, files_seen), in_model, query, fields = self.last_form
        before = self.files()
        answer = self.visitor.post(self.game + query, seen=version, **fields)
        if files_seen != before:
            assert answer.status_code == 409
        elif in_model():
            assert answer.status_code == (303 if query else 200)
        else:
            assert answer.status_code == 422
        if answer.status_code >= 400:
            assert self.files() == before
        if answer.status_code != 303:
            self.note_screen(device, answer)

    def a_move_after(self, moves, choice):
        """A legal one, if the game goes on."""
        legal = legal_moves(position_after(moves)) or ["012"]
        return legal[choice % len(legal)]

    @rule(device=devices, stale=is_stale, choice=choices)
    def play(self, device, stale, choice):
        move = self.a_move_after(self.model.now.moves, choice)
        self.send(device, stale, lambda: self.model.play(move), do="play", move=move)

    @rule(device=devices, move=wrong_moves | st.text("01234567", min_size=3, max_size=3))
    def play_anything(self, device, move):
        self.send(device, False, lambda: self.model.play(move), do="play", move=move)

    @precondition(lambda self: self.model.now.moves)
    @rule(
        device=devices,
        stale=is_stale,
        back=st.integers(-1, 6),
        move=choices | wrong_moves,
        on_board=st.booleans(),
    )
    def mend(self, device, stale, back, move, on_board):
        moves = self.model.now.moves
        number = max(1, len(moves) - back)
        if isinstance(move, int):
            move = self.a_move_after(moves[: number - 1], move)
        query = f"?mend={number}" if on_board else ""
        fields = {"do": "fix", "number": number, "move": move}
        self.send(device, stale, lambda: self.model.fix(number, move), query, **fields)

    @precondition(lambda self: self.model.now.moves)
    @rule(device=devices, which=choices, line=st.integers(0, 2), digit=st.sampled_from("01234567"))
    def mend_one_digit(self, device, which, line, digit):
        """Of any move, so that a later one is often spoilt."""
        moves = self.model.now.moves
        number = which % len(moves) + 1
        old = moves[number - 1]
        move = old[:line] + digit + old[line + 1 :]
        fields = {"do": "fix", "number": number, "move": move}
        self.send(device, False, lambda: self.model.fix(number, move), **fields)

    @rule(device=devices, stale=is_stale)
    def undo(self, device, stale):
        self.send(device, stale, self.model.undo, do="undo")

    @rule(device=devices, stale=is_stale)
    def redo(self, device, stale):
        self.send(device, stale, self.model.redo, do="redo")

    @rule(device=devices, stale=is_stale, side=st.sampled_from(["home", "away"]))
    def resign(self, device, stale, side):
        self.send(device, stale, lambda: self.model.resign(side), do="resign", side=side)

    @rule(device=devices)
    def face_and_face_back(self, device):
        for _ in range(2):
            self.send(device, False, lambda: True, do="face")
        self.last_form = None

    @rule(device=devices, which=choices)
    def open_a_comment(self, device, which):
        moves = self.model.now.moves
        number = which % (len(moves) + 1)
        page = self.visitor.get(f"{self.game}/comment?number={number}").text
        fields = {name: field(page, name) for name in ("on", "replaces")}
        shown = text_boxes(page)[0]
        self.editors[device] = Editor(number, moves[number - 1 : number], shown, fields)

    @precondition(lambda self: self.editors)
    @rule(which=choices, ending=endings)
    def save_a_comment(self, which, ending):
        """Whatever has happened since it was opened, and perhaps not for the first time."""
        number, move, shown, fields = list(self.editors.values())[which % len(self.editors)]
        note = f"comment-{next(self.comment_numbers)}."
        text = note + ending
        moves = self.model.now.moves
        files = self.files()
        before = texts_of(on_disk(self.file), number)
        answer = self.visitor.post(f"{self.game}/comment?number={number}", text=text, **fields)
        assert text in text_boxes(answer.text)
        if not moves or moves[number - 1 : number] != move:
            assert answer.status_code == (409 if moves else 403)
            assert self.files() == files
            return
        assert answer.status_code == 200
        expected = [text if old == shown else old for old in before]
        if shown in before:
            self.notes = [old for old in self.notes if old not in shown]
        else:
            expected.append(text)
        assert texts_of(on_disk(self.file), number) == expected
        self.notes.append(note)

    @invariant()
    def the_record_is_the_models(self):
        game = on_disk(self.file).game
        assert State(tuple(move.digits for move in game.moves), game.resigned) == self.model.now

    @invariant()
    def each_note_is_kept_once(self):
        text = b"".join(self.files().values()).decode()
        assert [text.count(note) for note in self.notes] == [1] * len(self.notes)


def test_two_devices_against_the_model():
    TwoDevices.visitor = organiser()
    run_state_machine_as_test(
        TwoDevices, settings=settings(max_examples=35, stateful_step_count=30)
    )
