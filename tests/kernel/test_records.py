import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import insuto
from insuto.kernel.errors import RecordError
from insuto.kernel.history import History
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay

TYPED = """\
format: 1
game: tokaido
players: 3
options: initiation=true, gastronomy=true
scores: 3, 2, 0

* queue 1
* queue 2
* queue 3
1 go 3  # 侍に会う
* encounter samurai
2 go 2
2 donate 2
3 go 7
"""
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def ended(seed):
    history, rng = History(insuto.game("tokaido").start(2 + seed % 4)), random.Random(seed)
    while history.state.actor != insuto.OVER:
        history.apply(rng.choice(history.state.legal_moves()))
    return history


def fault(text):
    with pytest.raises(RecordError) as caught:
        replay(text.encode())
    return caught.value


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.encode("shift_jis"),
        TYPED.replace("侍に会う", "café").encode("cp1252"),
        TYPED.replace("\n", "\r\n").encode(),
        TYPED.replace("\n", "\r").encode(),
        TYPED.replace("\n", " \t\n\n  ").encode(),
        TYPED.replace("\n\n", "\n").rstrip().encode(),
        TYPED.replace(" ", "\t").encode(),
        TYPED.replace(", ", "、").replace("=", " = ").encode(),
        TYPED.upper().encode(),
        f"```text\n{TYPED}```\n".encode(),
        TYPED.translate(WIDE).encode(),
        TYPED.translate(WIDE).encode("cp932"),
        ("# Friday's game: Tokaido\n" + TYPED.replace("players: 3", "players: 3 # us")).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    state = replay(content).history.state
    assert (state.scores(), [pawn.coins for pawn in state.pawns]) == ([3, 2, 0], [7, 5, 10])
    assert state.setup.changed_options() == {"initiation": True, "gastronomy": True}


@pytest.mark.parametrize(
    ("old", "new", "line", "rule", "cause"),
    [
        ("3 go 7", "3 go 15", 14, "TK-22", "past an inn"),
        ("3 go 7", "3 go 3", 14, "TK-23", "no room"),
        ("3 go 7", "1 go 7", 14, "TK-20", "seat 3 that must decide"),
        ("3 go 7", "3 fly 7", 14, "TK-20", "“fly 7” is not a move"),
        ("3 go 7", "0 go 7", 14, None, "count from 1"),
        ("3 go 7", "go 7", 14, None, "neither a header"),
        ("3 go 7", "places: 1, 2, 3", 14, None, "after the first move"),
        ("* encounter samurai\n", "", 11, "TK-37", "chance line"),
        ("* queue 2", "* queue 1", 8, "TK-14", "cannot be drawn"),
        ("3, 2, 0", "3, 2, 1", 5, "TK-20", "stop before the end"),
        ("3, 2, 0", "3, two, 0", 5, None, "“two” is not a whole number"),
        ("format: 1", "format: 2", 1, None, "format 2"),
        ("format: 1", "rules: 99", 1, None, "newer"),
        ("format: 1", "players: 3", 3, None, "given twice"),
        ("format: 1", "data: {}", 1, None, "takes no map or data file"),
        ("format: 1", "names: [1, 2, 3]", 1, None, "list of 3 names"),
        ("format: 1", "snapshot: {", 1, None, "JSON"),
        ("format: 1", "snapshot: " + "[" * 100_000, 1, None, "JSON"),
        ("format: 1", 'snapshot: {"game": "tokaido"}', 1, None, "damaged"),
        ("tokaido", "tokkaido", 2, None, "no game called “tokkaido”"),
        ("players: 3", "players: 7", 3, None, "cannot be played by 7"),
        ("players: 3", "# players: 3", 7, None, "“players” is missing"),
        ("options:", "option:", 4, None, "“option” is not a header"),
        ("gastronomy=true", "gastronomy=maybe", 4, None, "cannot be maybe"),
        ("gastronomy=true", "gluttony=true", 4, None, "no option “gluttony”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_record_names_the_line_the_rule_and_the_cause(old, new, line, rule, cause):
    error = fault(TYPED.replace(old, new))
    assert (error.line, error.rule) == (line, rule)
    assert str(error).startswith(f"line {line}: ")
    assert cause in str(error)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"\x89PNG\0\0", "not a text file"), (b"#" * 1_000_001, "1,000,000 bytes")],
    ids=["empty", "binary", "large"],
)
def test_what_is_no_record_is_refused(content, cause):
    with pytest.raises(insuto.Problem, match=cause):
        replay(content)


@pytest.mark.parametrize("claim", ["scores", "places"])
def test_the_claims_of_a_finished_game_are_checked(claim):
    history = ended(1)
    moves = [(entry.actor, entry.text) for entry in history.entries]
    text = record.write(history.state.setup, moves, end=history.state)
    assert "but the moves give" in str(fault(text.replace(f"{claim}: ", f"{claim}: 9")))
    assert fault(text + "1 go 54\n").rule == "TK-63"


@pytest.mark.parametrize("seed", range(20))
def test_forced_moves_may_be_left_out(seed):
    history = ended(seed)
    state, chosen = history.origin.clone(), []
    for entry in history.entries:
        if len(state.legal_moves()) > 1:
            chosen.append((entry.actor, entry.text))
        state.apply(entry.move)
    assert len(chosen) < len(history.entries)
    again = replay(record.write(state.setup, chosen, end=state).encode()).history
    assert [entry.text for entry in again.entries] == [entry.text for entry in history.entries]


def test_a_record_with_a_question_mark_is_partial():
    result = replay(TYPED.replace("samurai", "?").encode())
    assert (result.unseen_at, len(result.history.entries)) == (11, 4)


def test_a_record_can_go_on_from_a_snapshot():
    history = ended(2)
    middle = history.rewound(50).state
    moves = [(entry.actor, entry.text) for entry in history.entries]
    snapshot = json.dumps(middle.snapshot())
    text = record.write(middle.setup, moves[50:], snapshot=snapshot, earlier=moves[:50])
    assert replay(text.encode()).history.state.snapshot() == history.state.snapshot()
    assert "another game" in str(fault(text.replace("players: 4", "players: 3")))


def test_a_name_stays_a_name():
    names = ['# "a": 1', "ｂ＝２ 👩\u200d💻", ""]
    text = record.write(insuto.game("tokaido").setup(3, {}), [], names=names)
    assert replay(text.encode()).names == names


@given(
    st.integers(0, len(TYPED)),
    st.integers(0, 12),
    st.binary(max_size=8) | st.text().map(str.encode),
)
def test_any_damage_gives_a_result_or_a_message(start, length, noise):
    clean = TYPED.encode()
    try:
        result = replay(clean[:start] + noise + clean[start + length :])
    except insuto.Problem as problem:
        assert problem.message("en") != problem.message("ja")
    else:
        result.history.state.audit()


@given(
    st.sampled_from(insuto.game_ids()),
    st.randoms(use_true_random=True),
    st.integers(-3, 99) | st.none() | st.just([]),
)
def test_a_damaged_snapshot_gives_a_result_or_a_message(game_id, rng, noise):
    state = insuto.game(game_id).start()
    for _ in range(rng.randrange(20, 70)):
        if state.actor != insuto.OVER:
            state.apply(rng.choice(state.legal_moves()))
    snapshot = state.snapshot()
    holder, key = snapshot, "state"
    while isinstance(holder[key], dict | list) and holder[key]:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = noise
    moves = [(state.actor, state.text(move)) for move in state.legal_moves()[:1]]
    try:
        result = replay(record.write(state.setup, moves, snapshot=json.dumps(snapshot)).encode())
    except RecordError as error:
        assert error.line > 0
    else:
        assert len(result.history.state.scores()) == state.players
