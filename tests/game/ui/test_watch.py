"""Replays that play, and the videos that are made of them."""

import re
import subprocess
import sys
from contextlib import closing, nullcontext
from dataclasses import replace

import numpy as np
import pygame
import pytest
from imageio_ffmpeg import get_ffmpeg_exe

from assets.text import text
from game.cast import cast_of, character_name
from game.cli.main import main
from game.storage.matches import save_match
from game.ui.film.filming import MOST_ROUNDS, film, playback_of
from game.ui.replay.saving import ConsentScene, FilmingScene
from game.ui.replay.watch import WatchScene
from game.ui.toolkit.dialogs import Dialog
from tests.support.playing import Game
from tests.support.saved_matches import DUEL, brawl, computer, match_of, person
from tests.support.screens import Driver
from vision.capture.video import VideoFile

MAGENTA = (255, 0, 255)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Films at few frames a second, into an empty folder."""
    for module in ("encoder", "filming"):
        monkeypatch.setattr(f"game.ui.film.{module}.FRAMES_A_SECOND", 2)
    (tmp_path / "视频").mkdir()
    monkeypatch.setattr("game.ui.toolkit.file_chooser._usual_folder", lambda: tmp_path / "视频")
    return tmp_path / "视频"


def frames_of(path):
    with closing(VideoFile(path)) as video:
        return [video.image() for _ in video.times()]


def share_of_the_camera(frame):
    return (np.abs(frame.astype(int) - MAGENTA).max(axis=2) < 30).mean()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_replay_plays_with_sound_and_can_be_paused_and_moved(language):
    with Driver(lambda app: WatchScene(app, match_of()), language=language) as game:
        game.until(lambda: game.sound.performed)
        game.wait(4.6)
        assert {"clap", "move", "gun"} <= {name for part in game.sound.performed for name in part.names}
        game.check("watch")
        game.click(text("export.pause"))
        paused_at = game.scene.time
        game.wait(1)
        assert (game.scene.time, game.sound.performed) == (paused_at, [])
        game.widget(text("history.round.label")).change(len(DUEL))
        game.wait(8, step=0.5)
        assert not game.scene.playing
        game.click(text("export.coach"))
        assert game.widget(text("history.round.label")).value == len(DUEL)


def test_export_writes_h264_and_aac_with_the_claps_on_their_beats(folder):
    match, out = match_of(rounds=DUEL[:2]), folder / "-我的 match.mp4"
    save_match(source := folder / "match.json", match)
    out.write_text("homework")
    assert main(["export", str(source), str(out)]) == 2 and out.read_text() == "homework"
    out.unlink()
    assert [main(["export", str(source), str(out)]) for _ in range(2)] == [0, 0]
    decode = [
        get_ffmpeg_exe(),
        "-i",
        out,
        "-f",
        "f32le",
        "-ac",
        "1",
        "-ar",
        "1000",
        "-af",
        "aeval=abs(val(0))",
        "-",
    ]
    decoded = subprocess.run(decode, capture_output=True, check=True)
    assert all(word in decoded.stderr for word in (b"h264 (Main)", b"yuv420p", b"aac (LC)"))
    loudness, frames = np.frombuffer(decoded.stdout, np.float32), frames_of(out)
    assert len(loudness) / 1000 == pytest.approx(len(frames) / 2, abs=0.1)
    assert len(frames) / 2 == pytest.approx(playback_of(match).duration + 10 * 0.6, abs=0.5)
    assert all(loudness[ms : ms + 25].mean() > 2 * loudness[ms - 40 : ms - 15].mean() for ms in (3000, 4800))
    assert np.abs(frames[0].astype(int) - frames[-1]).mean() > 1
    assert sorted(folder.iterdir()) == [out, source]
    meter = [get_ffmpeg_exe(), "-i", out, "-vn", "-af", "ebur128", "-f", "null", "-"]
    lufs = re.findall(rb" I: +(\S+)", subprocess.run(meter, capture_output=True, check=True).stderr)[-1]
    assert float(lufs) == pytest.approx(-16, abs=1.5)


@pytest.mark.parametrize(
    ("shown", "names"),
    [("initials", ["王** 1", "王** 2", "A.", "CPU"]), ("characters", None)],
)
def test_a_video_can_keep_full_names_off_its_cards_and_rounds(folder, monkeypatch, shown, names):
    match = brawl(person("王小明"), person("王芳"), person("ada Lovelace"), computer("easy"))
    match, written = replace(match, rounds=match.rounds[:1]), set()
    monkeypatch.setattr("game.ui.film.filming.encoding", lambda *_: nullcontext(lambda frame: None))
    monkeypatch.setattr("game.ui.drawing.canvas.Canvas.text", lambda _, words, *__, **___: written.add(words))
    with Driver():
        list(film(match, folder / "a.mp4", names=shown))
    assert {"Clap, clap, throw!", *(names or map(character_name, cast_of(match)[:3]))} <= written
    assert not [words for words in written if re.search("小明|芳|Lovelace", words)]


@pytest.mark.parametrize(
    ("rounds", "name", "cause"),
    [(0, "a.mp4", "no round"), (MOST_ROUNDS + 1, "a.mp4", "at most 250"), (1, "a.gif", "end in .mp4")],
)
def test_what_cannot_be_filmed_is_refused_in_a_line(folder, capsys, rounds, name, cause):
    save_match(source := folder / "match.json", match_of(rounds=[["guard", "guard"]] * rounds))
    assert main(["export", str(source), str(folder / name)]) == 2
    assert cause in capsys.readouterr().err and list(folder.iterdir()) == [source]


@pytest.mark.parametrize("broken", [False, True], ids=["cancelled", "the encoder fails"])
def test_a_video_that_is_not_finished_leaves_no_file(folder, monkeypatch, broken):
    monkeypatch.setattr("game.ui.replay.saving.SLICE_S", 0)
    if broken:
        monkeypatch.setattr("game.ui.film.encoder.get_ffmpeg_exe", lambda: sys.executable)
    with Driver(lambda app: WatchScene(app, match_of(rounds=DUEL[:1]))) as game:
        game.click("Save as a video")
        game.send(pygame.DROPFILE, file=str(folder))
        if broken:
            game.until(lambda: game.shows("could not be saved"))
        else:
            game.check("filming")
            game.click("Cancel")
        assert list(folder.iterdir()) == []


def test_the_cameras_picture_is_saved_only_when_both_agree_each_time(folder):
    with Game("camera,camera", "quick", language="zh") as game:
        game.feed.image[:] = MAGENTA
        game.begin().play("ji", "ji")
        game.play("gun", "ji")
        game.wait(6, step=0.08)
        game.click(text("match.button.replay"))
        game.click(text("export.with_picture"))
        second, first = (text("export.consent.agrees", name=name) for name in game.live.match.names)
        for label in (first, second):
            game.point_at(label, place=1)
        game.check("consent")
        assert not game.widget(text("export.consent.save")).enabled
        game.point_at(second, place=0)
        game.point_at(text("export.consent.save"))
        game.until(lambda: isinstance(game.scene, Dialog))
        game.check("film-saved")
        [video] = folder.iterdir()
        assert min(map(share_of_the_camera, frames_of(video)[6:-8])) > 0.3
        game.press("return")
        game.click(text("export.with_picture"))
        assert isinstance(game.scene, ConsentScene) and not game.widget(text("export.consent.save")).enabled
        game.press("escape")
        game.point_at(text("export.save"))
        game.until(lambda: not isinstance(game.scene, FilmingScene))
    [drawn] = set(folder.iterdir()) - {video}
    assert max(map(share_of_the_camera, frames_of(drawn))) < 0.001
