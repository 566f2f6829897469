import pytest

from assets.errors import UserError
from game.storage.matches import load_match
from tests.support.playing import Table


def record(path, rounds):
    table = Table("keys,keys", "quick", record=path)
    for _ in range(rounds):
        table.play("ji", "ji")
    table.series.close()


@pytest.mark.parametrize(
    "content",
    [
        b"\0\0\0 ftypisom\xff",
        b"my homework",
        b'{"bpm": 100, "rounds": [["ji", "ji"]]}',
        b'{"rounds": [["ji", "ji"]]}',
    ],
)
def test_no_file_but_a_recording_is_replaced(tmp_path, content):
    path = tmp_path / "file"
    path.write_bytes(content)
    with pytest.raises(UserError, match="already exists"):
        record(path, 1)
    assert path.read_bytes() == content


def test_a_recording_is_replaced_only_by_a_match_that_started(tmp_path, capsys):
    path = tmp_path / "match.json"
    path.touch()
    for played, kept in ((0, 0), (2, 2), (0, 2), (1, 1)):
        record(path, played)
        assert len(load_match(path).rounds) == kept
    assert "still holds the earlier match" in capsys.readouterr().err
