import sys

from game.cli import windowed


def test_with_no_console_an_error_is_shown_in_a_box(monkeypatch):
    shown = []
    monkeypatch.setattr(windowed, "show_error", shown.append)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "argv", ["Epirus.exe", "resolve", "missing.json"])
    assert windowed.main() == 2
    assert len(shown) == 1 and "missing.json" in shown[0]
