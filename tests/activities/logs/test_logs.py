import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nextmove import InputError
from nextmove.activities.logs.analysis import analyse
from nextmove.activities.logs.log import read_log
from nextmove.activities.logs.moves import read_actions, read_moves
from nextmove.documents.findings import remarks
from nextmove.tables.sheets import decode
from nextmove.text.plain import plain

LOGS = Path(__file__).parents[2] / "fixtures" / "logs"
RPS = ("rock", "paper", "scissors")
GAME = ("rock", "scissors", "rock", "rock", "paper", "rock")


def table(heading, row):
    return "\n".join([heading, *(row.format(n=n, move=move) for n, move in enumerate(GAME, 1))])


@pytest.mark.parametrize("path", sorted(LOGS.glob("[!.]*")), ids=lambda path: path.name)
@pytest.mark.parametrize("actions", ["", "rock,paper,scissors"])
def test_one_game_saved_six_ways(path, actions):
    (game,) = read_log(decode(path.read_bytes()), actions=actions).games
    assert Counter(game.moves) == {"rock": 4, "paper": 1, "scissors": 1}
    assert game.skipped == ({"": 1} if "gaps" in path.name else {})


@pytest.mark.parametrize(
    "text",
    [
        " ".join(GAME),
        "\t".join(GAME),
        "; ".join(GAME) + ";",
        "\r".join(GAME),
        str(list(GAME)),
        "Rock, scissors, rock, rock, paper, rock.",
        "rock scissors rock\nrock paper rock",
        "rock, scissors, rock, rock,\npaper, rock",
        "My match\n\n" + table("Move", "{move}"),
        "=" * 60 + " Game 1\n" + "\n".join(GAME),
        table("-" * 60 + " Game 1\nround,move", "{n},{move}"),
        table("opponent", "{move}"),
        table("Match one\nplayer_2", "{move}"),
        table("opponent", "{move}").replace("paper", "opponent\npaper"),
        table("Tuesday:", "{move}"),
        table("", "Round {n}: {move}"),
        "Match one\n" + ", ".join(GAME),
        "Match one\n" + " ".join(GAME),
        "Moves\n" + ", ".join(GAME),
        "Moves\n" + " ".join(GAME),
        "moves: " + ", ".join(GAME),
        "s1001: " + " ".join(GAME),
        "opponent," + ",".join(GAME),
        "Game 1\nrock, scissors, rock\nGame 2\nrock, paper, rock",
        table("humanMove", "{move}"),
        table("round,move\n-,", "{n},{move}"),
        table("round,time,move\n#,s,", "{n},1.{n},{move}"),
        table("round;time;move\n(count);[ms];(name)", "{n};{n}00;{move}"),
        table("round,move\nint,string\n-,-", "{n},{move}"),
        table("move\n(name)", "{move}"),
        table("Tuesday\nCup final", "{n},{move}"),
        table("", "{n},{move}"),
        table("", "{n}. {move}"),
        table("round   move", "{n}       {move}"),
        table("Runde;Zug", "{n};{move}"),
        table("move,action", "{n},{move}"),
        table("time;move;note", "0,{n};{move};a, b, c"),
        table("sep=;\nround;move", "{n};{move}"),
        table("| round | move |\n|---|---|", "| {n} | {move} |"),
        table("Exported,2026-01-01\nMoves of Tuesday,\nround,move", "{n},{move}"),
        "```csv\n" + table("round,move", "{n},{move}") + "\n```",
        table("# saved by hand\n,round,move,", ",{n},{move},"),
        table("round,move", "{n},{move}").replace("4,", "round,move\n4,"),
    ],
)
def test_ordinary_ways_to_write_a_game(text):
    (game,) = read_log(text).games
    assert (game.moves, game.skipped) == (GAME, {})


def test_names_with_spaces_and_accents():
    assert read_log("all in\nfold\nAll  in\nall in").games[0].moves == ("all in", "fold", "all in", "all in")
    assert read_log("move\nall in\nfold").actions == ("all in", "fold")
    assert read_log("all in, fold, all in").actions == ("all in", "fold")
    for encoding in ("utf-8", "utf-16", "cp1252"):
        assert read_log(decode("move\népée\nfleuret\nÉpée".encode(encoding))).actions == ("fleuret", "épée")


def test_a_move_is_not_taken_for_a_heading_nor_a_heading_for_a_move():
    for moves in (("move", "stay", "shoot") * 3, ("pass", "pass", "play", "fold", "pass")):
        assert read_log("\n".join(moves)).games[0].moves == moves
    text = "left,right,winner\n" + "rock,paper,right\npaper,rock,left\n" * 15
    assert read_log(text, column="2").games[0].moves == ("paper", "rock") * 15
    assert len(read_log("\n".join([table("move", "{move}")] * 3)).games[0].moves) == 18


def test_games_contexts_and_what_is_skipped():
    text = "match,street,move\nA,flop,bet\n,turn,none\nB,Flop,fold\na,river,FOLD\nB,turn,oops\nB,turn,"
    first, second = read_log(text, game="Match", context="2", actions="bet fold").games
    assert (first.name, first.moves, first.contexts) == ("A", ("bet", "fold"), ("flop", "river"))
    assert (first.skipped, second.skipped) == ({"none": 1}, {"oops": 1, "": 1})


def test_none_is_an_action_only_when_listed():
    assert read_log("NA\nrock\npaper\nrock").games[0].skipped == {"NA": 1}
    assert read_log("left, none, right").games[0].skipped == {"none": 1}
    assert read_log("left, none, right", actions="left, right, none").games[0].skipped == {}


@pytest.mark.parametrize(
    "moves",
    [
        ("scissors", "rock", "paper", "rock"),
        ("scissors", *("rock", "paper") * 15),
        ("all in", "fold", "call", "fold", "call", "call"),
        ("match", "differ", "differ"),
        ("left", "right", "centre", "right", "right", "centre", "right", "right"),
        ("bet:10", "call", "bet:10", "call"),
        ("c", *"ab" * 8),
    ],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_first_move_may_be_the_only_one_of_its_kind(moves, between):
    assert read_log(between.join(moves)).games[0].moves == moves


@pytest.mark.parametrize("title", ["Tuesday", "Cup final", "s1001", "Left or right"])
@pytest.mark.parametrize("actions", [("left", "right"), ("oben", "unten", "mitte"), "ab"])
@pytest.mark.parametrize("between", ["\n", ", "])
def test_an_unknown_title_is_never_a_move_however_few_follow(title, actions, between):
    for count in range(2, 13):
        text = f"{title}\n" + between.join(actions[at % len(actions)] for at in range(count))
        with pytest.raises(InputError, match=f"“{title}” is .* delete it"):
            read_log(text)


def test_a_first_row_that_holds_a_move_or_a_gap_is_not_taken_for_units():
    assert read_log("round,move\nwarm-up,rock\n1,paper\n2,rock").games[0].moves == ("rock", "paper", "rock")
    assert read_log("move,note\npaper,(late)\nrock,\nrock,").games[0].moves == ("paper", "rock", "rock")
    assert read_log("round,move\n1,-\n2,paper\n3,rock").games[0].skipped == {"-": 1}
    unclear = "round,move\nwarm-up,scissors\n1,paper\n2,rock"
    with pytest.raises(InputError, match="“warm-up, scissors” is at the top"):
        read_log(unclear)
    assert read_log(unclear, actions=RPS).games[0].moves == ("scissors", "paper", "rock")
    assert read_log(unclear, actions="rock, paper").games[0].skipped == {}


def test_a_lone_first_word_is_settled_by_the_column_or_the_actions():
    text = "Tuesday\n" + "rock\npaper\n" * 20
    with pytest.raises(InputError, match="If it is a heading"):
        read_log(text)
    assert read_log(text, column="tuesday").games[0].skipped == {}
    assert read_log(text, actions=RPS).games[0].skipped == {"Tuesday": 1}


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (" \n,,\n", {}, "empty"),
        ("my_move,their_move\nrock,paper\npaper,rock", {}, "“my_move” or “their_move”. Choose"),
        ("rock,paper\npaper,rock\nrock,rock", {}, "column 1 or column 2"),
        (table("round,move", "{n},{move}"), {"column": "throw"}, "The columns are “round” and “move”"),
        (table("round,move", "{n},{move}"), {"column": "move", "game": "move"}, "cannot be the game"),
        (table("round,move", "{n},"), {}, "holds no moves"),
        (table("round", "{n}"), {}, "may not hold moves"),
        (table("Tuesday", "{move}"), {}, "“Tuesday” is at the top"),
        ("Tuesday\n" + "bet\nfold\ncall\n" * 5, {}, "“Tuesday” is at the top"),
        ("Cup final\nleft, right, left, left", {}, "“Cup final” is at the top"),
        ("me: rock paper rock\nthem: paper paper rock", {}, "different labels"),
        ("Tuesday\nR\nP\nR", {}, "“Tuesday” is at the top"),
        (table("Rock paper scissors", "{move}"), {"actions": RPS}, "unlike the moves below it"),
        ("Tuesday\nleft,right\nright,left", {"column": "1"}, "“Tuesday” is at the top"),
        ("Game 1", {}, "holds no moves"),
        ("round,move", {}, "no moves below"),
        ("round,throw", {"column": "throw"}, "holds no moves"),
        ("rock rock rock", {}, "List all the actions"),
        ("a b c d e f g h i", {}, "9 different moves"),
        ("rock paper", {"actions": "left,right"}, "None of the moves"),
        ("rock\npaper\n" * 5_001, {}, "10,002 moves"),
        ("rock\npaper\n" * 60_000, {}, "more rows than the limit"),
        ('move\n"rock\n' + "paper\n" * 30_000, {}, "never closed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_or_too_large_names_its_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        read_log(text, **options)


def test_the_largest_log():
    text = "game,move\n" + "".join(f"{row // 10_000},{RPS[row % 3]}\n" for row in range(100_000))
    assert [len(game.moves) for game in read_log(text, game="game").games] == [10_000] * 10


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04rest", "Save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0", "workbook"),
        (bytes(99), "not a text"),
    ],
)
def test_files_that_are_not_text(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


@pytest.mark.parametrize(
    "text", ["Rock SCISSORS rock", "rock;scissors,\nrock\n", "1 3 1", "1,3,1", "r s R", "RSR", "rock, s, r."]
)
def test_pasted_moves(text):
    assert read_moves(text, RPS).moves == ("rock", "scissors", "rock")


def test_pasted_moves_that_could_mean_two_things_are_not_guessed():
    assert read_moves("c f", ["call", "check", "fold"]).skipped == {"c": 1}
    assert read_moves("1 paper 2 paper", RPS).moves == ("paper", "paper")
    assert read_moves("2 1", ["2", "1"]).moves == ("2", "1")
    assert read_moves("All in all,,fold", ["all", "all in", "fold"]).moves == ("all in", "all", "fold")
    with pytest.raises(InputError, match="numbered from 1"):
        read_moves("0 1 2", RPS)


@pytest.mark.parametrize("typed", ["rock", "a,b,A", "a b c d e f g h i", "a," + "b" * 41])
def test_unusable_lists_of_actions(typed):
    with pytest.raises(InputError):
        read_actions(typed)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.lists(st.sampled_from([*RPS, "move", "game", "1", "0", "# ", *',;\t|\n\n\r" -é\0']), max_size=30),
    st.sampled_from(["", "move", "2"]),
    st.sampled_from(["", "game"]),
    st.sampled_from([(), RPS]),
)
def test_any_text_is_read_or_refused(pieces, column, game, actions):
    with suppress(InputError):
        log = read_log("".join(pieces), column, game, actions=actions)
        assert {move for game in log.games for move in game.moves} <= set(log.actions)


@pytest.mark.parametrize("letters", [range(0xC0, 0x100), range(0x410, 0x450), range(0x4E00, 0x9FA6)])
def test_utf_8_is_never_taken_for_another_encoding(letters):
    chance = random.Random(1)
    for _ in range(150):
        text = f"id,name\ns1001,{''.join(map(chr, chance.choices(letters, k=chance.randint(2, 9))))}\n"
        assert decode(text.encode()) == text


def test_beliefs_that_lost_the_same_have_no_best():
    log = read_log("rock", actions="rock, paper, scissors")
    said = plain(remarks(analyse(log.games[0], log.actions)))
    assert "No one belief predicted best: Counts, Decayed" in said
