import pygame
import pytest

from assets.text import LANGUAGES, text
from game.narration import rules_name, skill_name
from game.rules import EPIRUS_2, RULE_SETS, rules_from_data
from game.storage.rule_sets import keep_rules, kept_rules, load_rules
from game.ui.rule_sets import RuleSetsScene
from tests.support.screens import Driver


def shelf(chosen, rules=EPIRUS_2, **look):
    return Driver(lambda app: RuleSetsScene(app, rules, chosen.append), **look)


def answer(game, words):
    game.scene.value = ""
    game.type(words)
    game.press("return")


def click(game, *labels):
    for label in labels:
        game.click(label)


def test_a_set_is_made_on_screen_shared_as_a_file_and_opened_again(tmp_path):
    chosen = []
    with shelf(chosen) as game:
        click(game, "Make your own", "Rename")
        answer(game, "Class 3/B")
        click(game, "Starting HP", "Starting HP", "Facing attacks", "Too few jí", "Rising tempo")
        click(game, "Mine stays armed for 3 rounds", "Overload", "In play", "Done")
        click(game, "Gun", "Cost in jí", "Rename")
        answer(game, "biu")
        click(game, "Done", "Add a skill")
        answer(game, "Missile")
        click(game, "Damage", "Damage", "Priority", "Breaks Guard", "Done", "Save", "Share")
        answer(game, str(tmp_path))
        made = chosen[-1]
        click(game, "Delete")
        game.press("return")
        assert kept_rules()
        click(game, "Delete", "Delete")
        assert (chosen[-1], kept_rules()) == (EPIRUS_2, {})
        game.send(pygame.DROPFILE, file=str(tmp_path / "Class 3_B.toml"))
    assert chosen[-1] == made == load_rules(tmp_path / "Class 3_B.toml")
    assert list(kept_rules().values()) == [made]
    assert (made.house.hp, made.facing, made.unaffordable, made["mine"].rounds) == (2, "cancel", "fails", 3)
    assert (made["gun"].name, made["gun"].cost, "overload" in made.skills) == ("biu", 2, False)
    missile = made["missile"]
    assert (missile.damage, missile.priority, missile.breaks, missile.gesture) == (
        2,
        3,
        ("guard",),
        "overload",
    )


def test_what_cannot_be_is_refused_and_leaving_asks_first():
    chosen = []
    with shelf(chosen, RULE_SETS["bobozan"]) as game:
        click(game, "Make your own", "Hologram", "In play")
        assert game.shows(text("rule_editor.refused.gesture_taken"))
        click(game, "Gesture", "In play", "Done", "Add a skill")
        answer(game, "Wave")
        assert game.shows(text("rule_editor.refused.name_taken"))
        answer(game, "rock")
        assert game.scene.widgets() and "skill_1" in game.app.scenes[-2].editor.rules.skills
        click(game, "Remove this skill", "Back", "Discard")
    assert (chosen, kept_rules()) == ([RULE_SETS["bobozan"]], {})


def test_editing_replaces_the_set_and_a_file_of_the_same_name_does_not(tmp_path):
    rules = rules_from_data({"name": "3B", "hp": 2})
    keep_rules(rules)
    (tmp_path / "theirs.toml").write_text('name = "3b"\nhp = 5')
    with shelf([], rules) as game:
        click(game, "Edit", "Starting HP", "Save")
        game.send(pygame.DROPFILE, file=str(tmp_path / "theirs.toml"))
    assert [(each.name, each.house.hp) for each in kept_rules().values()] == [("3B", 3), ("3b 2", 5)]


def test_the_balance_of_a_new_set_is_worked_out_on_screen():
    dud = {"like": "gun", "name": "Dud", "damage": 0, "priority": 0, "cost": 2}
    with shelf([], rules_from_data({"base": "bobozan", "skills": {"dud": dud}})) as game:
        game.click("Balance")
        game.check("rules-balance-waiting")
        game.until(lambda: game.shows("Never worth playing"))
        assert "Dud" in " ".join(game.texts()).partition("Never worth playing")[2]
        game.check("rules-balance")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_fit(language):
    extra = {f"s{number}": {"like": "tank", "name": "W" * 22 + str(number)} for number in range(12)}
    for number in range(4):
        keep_rules(large := rules_from_data({"name": "W" * 39 + str(number), "skills": extra}))
    with shelf([], language=language) as game:
        for name in ("epirus-2", "shotgun", "cc-lemon", "bobozan"):
            game.click(rules_name(RULE_SETS[name]))
            game.check(f"rules-{name}")
        game.click(text("rule_editor.copy.label"))
        game.check("rules-editor")
        for skill in ("big_wave", "big_guard", "ji"):
            game.click(skill_name(skill, RULE_SETS["bobozan"]))
            game.check(f"rules-skill-{skill}")
            game.press("escape")
    with shelf([], large) as game:
        game.check("rules-large")
        game.click(text("rule_editor.edit.label"))
        game.check("rules-editor-large")
        game.click(skill_name("s0", large))
        game.check("rules-skill-new")
