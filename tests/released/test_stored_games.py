import json
import re
import shutil


def test_every_stored_match_keeps_its_result(epirus, samples, released_home):
    results = json.loads((samples / "match-results.json").read_text(encoding="utf-8"))
    assert len(results) == 10
    for name, result in results.items():
        assert json.loads(epirus("resolve", released_home / name, "--json")).items() >= result.items(), name


def test_a_foresight_game_keeps_its_players_and_its_ending(epirus, samples, tmp_path):
    game = shutil.copy(samples / "foresight.json", tmp_path)
    released = (samples / "foresight-view.txt").read_text(encoding="utf-8")
    view = epirus("director", "view", game)

    def players(text):
        lines = re.findall(r"^#\d+ P\d+: .*hearts.*", text, re.MULTILINE)
        return [
            (re.match(r".*hearts \d+/\d+", line)[0], "DEAD" in line, "revealed" in line) for line in lines
        ]

    assert len(players(released)) == 18
    assert players(view) == players(released)
    assert released.splitlines()[-1].strip() in view


def test_a_foresight_game_can_be_played_on(epirus, samples, tmp_path):
    game = shutil.copy(samples / "foresight.json", tmp_path)
    ended = epirus("director", "view", game)
    epirus("director", "undo", game)
    assert epirus("director", "view", game) != ended
    epirus("director", "execute", game)
    assert epirus("director", "view", game) == ended
