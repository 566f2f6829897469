import json
from pathlib import Path

import pytest

from assets.errors import UserError
from training.real.catalogue import RealDataError, load_poses, load_sources
from training.real.retakes import FIRST_PERFORMER, performer_of

SOURCES = """version = 1
[sources.own]
repo = "someone/poses"
commit = "abc"
licence = "MIT"
credit = "Someone"
"""
HEADER = "source,path,frame,person,label\n"


def catalogue(folder, poses, sources=SOURCES):
    (folder / "sources.toml").write_text(sources, encoding="utf-8")
    (folder / "poses.csv").write_bytes(poses.encode())
    return folder


def test_a_list_saved_by_a_spreadsheet_is_read(tmp_path):
    saved = "\ufeff" + HEADER + 'own,"fête, 1.mp4", 0 ,ann,ji\n,,,,\nown,b.jpg,,bo-2,other\n'
    poses = load_poses(catalogue(tmp_path, saved.replace("\n", "\r\n")))
    assert [(pose.path, pose.frame, pose.person, pose.label) for pose in poses] == [
        ("fête, 1.mp4", 0, "ann", "ji"),
        ("b.jpg", None, "bo-2", "other"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("theirs,b.jpg,,ann,ji", "'theirs' is not in sources.toml"),
        ("own,b.jpg,,ann,jii", "'jii' is no gesture"),
        ("own,b.mp4,-1,ann,ji", "'-1' is no frame number"),
        ("own,b.jpg,,ann,thunder", "thunder is a movement"),
        ("own,b.jpg,,../ann,ji", "it names a file"),
        ("own,b.jpg,ann,ji", "4 values"),
        ("own,a.jpg,,ann,ring", "listed already"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(RealDataError, match=f"poses.csv, line 3: .*{cause}"):
        load_poses(catalogue(tmp_path, f"{HEADER}own,a.jpg,,ann,ji\n{line}\n"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("MIT", "CC-BY-SA-4.0", "may not be trained on"),
        ("MIT", "CC-BY-NC-4.0", "may not be trained on"),
        ('credit = "Someone"', "", "credit"),
        ("version = 1", "version = 2", "version 2"),
    ],
)
def test_a_source_needs_an_open_licence_and_a_credit(tmp_path, old, new, cause):
    with pytest.raises((RealDataError, UserError), match=cause):
        load_poses(catalogue(tmp_path, HEADER, SOURCES.replace(old, new)))


def test_every_shipped_source_is_used_pinned_and_credited():
    notice = (Path(__file__).parents[3] / "NOTICE").read_text(encoding="utf-8")
    sources = set(load_sources().values())
    assert sources == {pose.source for pose in load_poses()}
    assert [source.repo for source in sources if source.repo not in notice or len(source.commit) != 40] == []


def test_every_shipped_person_is_a_performer_of_their_own():
    people = {pose.person for pose in load_poses()}
    performers = set(map(performer_of, people))
    assert len(performers) == len(people)
    assert min(performers) >= FIRST_PERFORMER


def test_nothing_that_is_measured_on_is_listed(shared):
    lists = "".join(path.read_text(encoding="utf-8") for path in (shared / "real").glob("*.jsonl"))
    assert "videos/jauvert/" in lists
    assert [pose.path for pose in load_poses() if json.dumps(pose.path) in lists] == []
