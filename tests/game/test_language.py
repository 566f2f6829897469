import plistlib

import pytest

from assets.text import current_language
from game.language import adopt_language, choose_language
from game.storage.settings import change_settings, settings_path


@pytest.fixture(autouse=True)
def _plain_linux(monkeypatch):
    monkeypatch.setattr("game.language.sys.platform", "linux")
    for name in ("EPIRUS_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("system", "spoken"), [("zh_CN.UTF-8", "zh"), ("zh_TW", "zh"), ("fr_FR", "en"), ("C", "en"), ("", "en")]
)
def test_it_follows_the_system(monkeypatch, system, spoken):
    monkeypatch.setenv("LANG", system)
    assert choose_language("auto") == spoken


def test_the_setting_beats_the_system_and_the_variable_beats_both(monkeypatch):
    monkeypatch.setenv("LANG", "en_GB")
    change_settings(language="zh")
    adopt_language()
    assert current_language() == "zh"
    monkeypatch.setenv("EPIRUS_LANG", "English")
    adopt_language()
    assert current_language() == "en"


def test_faulty_settings_leave_it_to_the_system(monkeypatch):
    monkeypatch.setenv("LANG", "zh_CN")
    change_settings(language="en")
    settings_path().write_text("{")
    adopt_language()
    assert current_language() == "zh"


def test_on_macos_the_desktop_beats_the_terminal(monkeypatch, tmp_path):
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr("game.language.sys.platform", "darwin")
    monkeypatch.setattr("game.language.Path.home", lambda: tmp_path)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert choose_language("auto") == "zh"
