"""A skill that only a file knows of, through the whole game."""

import json

import pytest

from game.bots import LEVELS
from game.cli.main import main
from game.rules import RULE_SETS, rules_from_data
from game.solver.preparing import solve_now
from game.storage.matches import load_match
from game.storage.rule_sets import load_rules
from game.ui.replay import ReplayScene
from tests.support.playing import CLIPS, Game, Table
from tests.support.screens import Driver
from tests.support.tables import opening
from tests.support.tracking import tracking_models

FILE = """
name = "Class 3B"
hp = 2
only = ["ji", "gun", "guard", "missile"]

[skills.missile]
like = "tank"
name = "Big Missile"
gesture = "overload"
cost = 1
damage = 2
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "3b.toml").write_text(FILE)
    return load_rules(tmp_path / "3b.toml")


@pytest.mark.parametrize(("seat", "ji", "missile"), [("keys", "ji", "missile"), ("camera", "ji", "overload")])
def test_a_new_attack_is_played_and_replayed(rules, tmp_path, seat, ji, missile):
    record = tmp_path / "match.json"
    with Game(f"{seat},keys", rules=rules, record=record) as game:
        game.begin()
        game.play(ji, "guard")
        game.wait(0.6)
        assert game.shows("Big Missile")
        game.check(f"own-rules-{seat}")
        game.play(missile, "guard")
        game.wait(0.8)
        assert game.shows("Big Missile breaks Guard")
        game.check(f"own-rules-{seat}-hit")
        assert game.live.state.winner == 0
    (tmp_path / "3b.toml").unlink()
    with Driver(lambda app: ReplayScene(app, load_match(record))) as replay:
        replay.press("right", "right")
        replay.wait(3)
        assert replay.shows("Big Missile breaks Guard")
        replay.check("own-rules-replay")


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_meets_it_and_uses_it(rules, level):
    used = set()
    solve_now(opening(rules))
    for seed in range(6):
        table = Table(f"camera,cpu:{level}", rules=rules, seed=seed, in_history=False)
        for gesture in ["ji", *["ji"] * (seed % 2), "overload"] * 3:
            if not table.live.state.over:
                used |= {(seat, move.skill) for seat, move in enumerate(table.play(gesture).played.moves)}
        table.series.close()
    assert {(0, "missile"), (1, "missile")} <= used
    assert {skill for _, skill in used} <= set(rules.skills)


def test_the_real_tracker_reads_a_gesture_as_the_sets_skill(tmp_path, capsys):
    tracking_models()
    (tmp_path / "r.toml").write_text('ban = ["gun"]\n[skills.missile]\nlike = "tank"\ngesture = "gun"')
    shown = [moves[0] for moves in json.loads((CLIPS / "solo.json").read_text())["rounds"]]
    assert main(["read", str(CLIPS / "solo.mp4"), "--rules", str(tmp_path / "r.toml"), "--json"]) == 0
    read = [json.loads(line)["moves"][0] for line in capsys.readouterr().out.splitlines()]
    assert read[shown.index("gun")] == "missile" and read[0] == shown[0]


LARGE = {
    "skills": {
        "mine": {"rounds": 3, "cost": 0},
        **{f"s{number}": {"like": "gun", "name": f"招式 {number}", "cost": 0} for number in range(24)},
    }
}


@pytest.mark.parametrize("seats", ["keys,keys", "camera,keys", "camera,camera"])
@pytest.mark.parametrize(
    ("name", "rules", "skills"),
    [
        ("cc-lemon", RULE_SETS["cc-lemon"], ["ji", "gun"]),
        (
            "seven",
            RULE_SETS["epirus-2"].limited_to(["ji", "gun", "guard", "tank", "rod", "mine", "bagua"]),
            ["ji", "gun"],
        ),
        ("large", rules_from_data(LARGE), ["mine", "s23"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_match_screen_follows_a_set_of_any_size(seats, name, rules, skills):
    with Game(seats, rules=rules, language="zh" if "camera" in seats else "en") as game:
        game.check(f"set-{name}-{seats}-ready")
        game.begin()
        for skill in skills:
            gesture = rules[skill].gesture if seats.startswith("camera") else skill
            assert game.play(gesture, "guard").played.moves[0].skill == skill
            game.wait(0.8)
            game.check(f"set-{name}-{seats}")
