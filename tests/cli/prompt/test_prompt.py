"""The referee through a pipe."""

from pathlib import Path

import pytest

from tests.helpers import comments_of, moves_of, read, run, run_json, words

WINDMILL = "025 247 461 603"


def referee(text, *args, status=0):
    return run("referee", *args, input=text, status=status)


def saved(name="game.xrs"):
    [game] = read(Path(name).read_bytes())
    assert game.fault is None
    return game.record


def test_a_verdict_says_what_to_draw_and_why():
    assert referee(WINDMILL, "--away", "Bo").stdout.splitlines()[6:13] == [
        "Move 4, Bo: 603 is legal.",
        "  Draw      g10 - f10 - f11 - g10",
        "  Yellow    Mark g10: no free line is left there.",
        "  Carry     The ball is stuck on g10. Lift it to h10.",
        "  Why       h10 and f10 are equally near, and the last line was heading right,",
        "            towards column m.",
        "The moves so far:",
    ]


def test_a_goal_gives_the_score_the_restart_and_who_moves():
    said = words(referee("000 000 206 00", "--home", "Ada").stdout)
    assert "An own goal! It counts for Ada. Ada 1, Away 0." in said
    assert "Put the ball on g10. Away moves again." in said


def test_a_refused_move_changes_nothing_and_makes_the_status_1():
    first, refused, second = run_json("referee", input="012\n654 111\n444", status=1)
    assert (refused["error"]["code"], refused["error"]["line"]) == ("covers-line", 2)
    assert (first["player"], second["player"], second["number"]) == ("home", "away", 2)


def test_a_false_claim_refuses_its_move():
    refused, played = run_json("referee", input="012 @h12\n013", status=1)
    assert (refused["error"]["code"], played["number"]) == ("wrong-ball", 1)


@pytest.mark.parametrize(
    "word",
    [
        "undo",
        "hint",
        "analyse",
        "fix 1 013",
        "board",
        "yellow",
        "moves",
        "try 111",
        "try 0",
        "log",
        "save a.xrs",
        "diagram a.svg",
        "resign",
        "resign home",
        "help",
        "quit",
    ],
)
def test_every_word_gives_one_line_of_json_with_the_state(word, little_effort):
    *_, answer = lines = run_json("referee", input=f"012 444\n{word}")
    assert (len(lines), answer["word"]) == (3, word.split()[0])
    assert answer["state"].keys() == {"ball", "turn", "score", "yellow", "winner"}


@pytest.mark.parametrize(
    "line",
    ["undo 9", "undo x", "redo", "fix", "fix 5 012", "fix 1", "try", "save", "log 1", "udno"],
)
def test_a_misused_word_is_refused(line):
    _, refused, after = run_json("referee", input=f"012\n{line}\nlog", status=1)
    assert refused["error"]["message"]
    assert after["state"]["ball"] == "i12"


@pytest.mark.parametrize(
    ("moves", "message", "directions", "count"),
    [
        ("", "From g10 the ball can go 0, 1, 2, 3, 4, 5, 6 or 7.", [0, 1, 2, 3, 4, 5, 6, 7], 392),
        (WINDMILL, "From h10 the ball can go 0, 1, 2, 3, 5 or 7.", [0, 1, 2, 3, 5, 7], 236),
    ],
)
def test_moves_gives_the_free_directions_and_counts_the_legal_moves(
    moves, message, directions, count
):
    *_, answer = run_json("referee", input=f"{moves}\nmoves")
    assert answer["message"] == f"{message} That makes {count} legal moves."
    assert (answer["directions"], answer["count"]) == (directions, count)


def test_moves_counts_none_once_the_game_is_over():
    *_, answer = run_json("referee", input="012\nresign\nmoves")
    assert (answer["directions"], answer["count"]) == ([], 0)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("012", "No point is yellow yet."),
        (WINDMILL, "Yellow: g10"),
    ],
)
def test_yellow_lists_the_yellow_points(moves, message):
    assert run_json("referee", input=f"{moves}\nyellow")[-1]["message"] == message


def test_undo_and_redo_keep_comments_and_a_new_move_ends_the_redo():
    referee("012 444 {good} 667\nundo 2\nredo", "game.xrs")
    assert (moves_of(saved()), comments_of(saved())) == ("012 444", {2: ["good"]})
    assert "nothing to redo" in referee("undo\n111\nredo", "game.xrs", status=1).stderr


def test_fix_replays_the_rest_or_names_the_move_that_fails():
    referee("012 444 667\nfix 1 013", "game.xrs")
    assert moves_of(saved()) == "013 444 667"
    assert "move 3 (667) would not" in referee("fix 2 532", "game.xrs", status=1).stderr
    assert moves_of(saved()) == "013 444 667"


def test_across_turns_aways_directions_but_not_points_or_records():
    said = referee("012 000 222\nfix 2 N N NE\nk10 k11 k12", "game.xrs", "--across").stdout
    assert "000 from across (444 on the sheet)" in said
    assert moves_of(saved()) == "012 445 222 000"


@pytest.mark.parametrize(
    ("moves", "options", "refused", "free"),
    [
        (
            "012",
            ["--across"],
            "222",
            "From i12 the ball can go 0, 1, 3, 4, 5, 6 or 7, as seen from across.",
        ),
        ("012", [], "666", "From i12 the ball can go 0, 1, 2, 3, 4, 5 or 7."),
        ("012 000", ["--across"], "000", "From i9 the ball can go 1, 2, 3, 4, 5, 6 or 7."),
    ],
)
def test_across_turns_the_free_directions_for_away_alone(moves, options, refused, free):
    *_, listed, tried = run_json("referee", *options, input=f"{moves}\nmoves\ntry {refused}")
    assert listed["message"].split(" That makes")[0] == free
    assert f"Free: {free}" in tried["message"].splitlines()


def test_across_leaves_the_directions_in_json_fixed_to_the_sheet():
    *_, answer = run_json("referee", "--across", input="012\nmoves")
    assert (answer["directions"], answer["count"]) == ([0, 1, 2, 3, 4, 5, 7], 332)


@pytest.mark.parametrize(
    ("typed", "options", "files", "top_rank"),
    [
        ("012", ["--across"], "mlkjihgfedcba", "1"),
        ("012", [], "abcdefghijklm", "19"),
        ("012 000", ["--across"], "abcdefghijklm", "19"),
        ("012\nresign", ["--across"], "abcdefghijklm", "19"),
    ],
)
def test_across_turns_the_board_only_while_away_is_to_move(typed, options, files, top_rank):
    rows = [row.split() for row in referee(f"{typed}\nboard", *options).stdout.splitlines()]
    assert rows[rows.index(list(files)) + 1][0] == top_rank


def test_resuming_keeps_tags_title_and_comments_and_the_result_true():
    Path("game.xrs").write_text('Cup final\n[Pen "blue"] [Result "0-0"]\n000 {bold} 000 206')
    referee("00\nresign", "game.xrs")
    record = saved()
    assert (record.titles, record.tags["Pen"], comments_of(record)) == (
        ["Cup final"],
        "blue",
        {1: ["bold"]},
    )
    assert (record.tags["Result"], record.tags["Resigned"]) == ("1:0", "away")
    referee("undo 2", "game.xrs")
    assert (saved().tags["Result"], saved().position.winner) == ("0:0", None)


@pytest.mark.parametrize("text", ["012 654", '[Home "A"] 012 [Home "B"] 012'])
def test_a_file_with_a_fault_or_several_games_is_left_as_it_is(text):
    Path("game.xrs").write_text(text)
    assert "left as it is" in referee("444", "game.xrs", status=1).stderr
    assert Path("game.xrs").read_text() == text


def test_without_a_file_leaving_prints_the_moves():
    assert referee("012\nquit\n444").stdout.endswith("1. 012\n")
    assert run("referee", "--json", input="012").stderr.endswith("1. 012\n")


def test_after_save_later_moves_are_saved_too():
    referee("012\nsave my game.xrs\n444")
    assert moves_of(saved("my game.xrs")) == "012 444"


def test_a_refusal_says_that_the_rest_of_its_line_was_not_played():
    assert "rest of the line" in referee("012 654 111", status=1).stderr
    assert "rest of the line" not in referee("012 654", status=1).stderr


def test_a_comment_left_open_does_not_swallow_moves_unnoticed():
    assert (
        run_json("referee", input="012 (oops\n444\n667 (ok)", status=1)[0]["error"]["code"]
        == "open-comment"
    )


def test_undo_names_the_comments_that_go_with_their_moves():
    assert 'as a variation: "a note"' in referee("012 {a note}\nundo").stdout


def test_other_names_do_not_rewrite_a_game():
    referee("012", "game.xrs", "--home", "Ada")
    referee("", "game.xrs", "--home", "Cy", status=1)
    referee("Away: Bo", "game.xrs", "--home", "Ada")
    assert (saved().tags["Home"], saved().tags["Away"]) == ("Ada", "Bo")


def test_log_shows_where_each_move_left_the_ball():
    assert "1. 012 @i12  2. 444 @i9" in referee("012 444\nlog").stdout
