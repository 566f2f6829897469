"""The voice that calls the moves: the system's own speech, recorded ahead so that it comes on time.

Where the system has no voice for the language, there is none.
"""

import logging
import os
import re
import subprocess
import sys
import tempfile
import wave
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import numpy as np

from assets.text import current_language
from game.background import in_background
from game.beat.bars import Bar
from game.ui.audio.mixing import CEILINGS, Bus, Part, under_the_beat
from game.ui.audio.synth import RATE, Wave

LONGEST_CALL_BEATS = 2.6
_TIME_LIMIT_S = 60
_SILENCE = 0.02
_ESPEAK_VOICES = {"en": "en-us+f3", "zh": "cmn+f3"}
_MAC_LOCALES = {"en": "en_US", "zh": "zh_CN"}
_MAC_FAVOURITES = ("Samantha", "Tingting", "Ting-Ting")
"""The list also has joke voices, such as bells."""
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$v = $s.GetInstalledVoices() | Where-Object {{ $_.Enabled -and "
    "$_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{language}' }} | Select-Object -First 1; "
    "if ($v) {{ $s.SelectVoice($v.VoiceInfo.Name); $s.Rate = 3; Get-ChildItem *.txt | ForEach-Object {{ "
    "$s.SetOutputToWaveFile([IO.Path]::ChangeExtension($_.FullName, 'wav')); "
    "$s.Speak([IO.File]::ReadAllText($_.FullName)) }} }}; $s.Dispose()"
)


class Voice:
    def __init__(self) -> None:
        self._recorded: dict[tuple[str, str], Wave] = {}
        self._asked: set[tuple[str, str]] = set()

    def learn(self, words: Iterable[str]) -> Future[None]:
        """Records those that are new, in the background."""
        language = current_language()
        new = [word for word in dict.fromkeys(words) if (language, word) not in self._asked]
        self._asked.update((language, word) for word in new)
        return in_background(partial(self._record, language, new))

    def calls(self, words: Iterable[str], time: float, bar: Bar) -> list[Part]:
        """The first word, and those after it for which there is time before the next move."""
        said: dict[str, Wave] = {}
        for word in words:
            if (sound := self._recorded.get((current_language(), word))) is not None:
                length_s = (sum(map(len, said.values())) + len(sound)) / RATE
                if not said or length_s <= LONGEST_CALL_BEATS * bar.beat_length:
                    said[word] = sound
        return [under_the_beat(Bus.VOICE, time, np.concatenate([*said.values()]), bar, said)] if said else []

    def _record(self, language: str, words: Sequence[str]) -> None:
        if not words:
            return
        # The words go by file, never on a command line: a rule set's author chooses them.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            scripts = [Path(folder, f"{number}.txt") for number in range(len(words))]
            for script, word in zip(scripts, words, strict=True):
                script.write_text(word, encoding="utf-8")
            try:
                _SPEAKERS.get(sys.platform, _speak_by_espeak)(language, scripts)
                for script, word in zip(scripts, words, strict=True):
                    self._recorded[language, word] = _trimmed(script.with_suffix(".wav"))
            except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
                logging.getLogger(__name__).info("no voice for %s: %r", language, error)


def _run(folder: Path, *command: str, **variables: str) -> str:
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        timeout=_TIME_LIMIT_S,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ).stdout.decode(errors="replace")


def _speak_on_windows(language: str, scripts: Sequence[Path]) -> None:
    program = _POWERSHELL.format(language=language)
    _run(scripts[0].parent, "powershell", "-NoProfile", "-NonInteractive", "-Command", program)


def _speak_on_macos(language: str, scripts: Sequence[Path]) -> None:
    folder = scripts[0].parent
    voices = re.findall(rf"^(.+?)\s+{_MAC_LOCALES[language]}\s", _run(folder, "say", "-v", "?"), re.MULTILINE)
    for voice in sorted(voices, key=lambda name: not name.startswith(_MAC_FAVOURITES))[:1]:
        for script in scripts:
            files = "-f", script.name, "-o", f"{script.stem}.wav"
            _run(folder, "say", "-v", voice, "-r", "220", f"--data-format=LEI16@{RATE}", *files)


def _speak_by_espeak(language: str, scripts: Sequence[Path]) -> None:
    # Even when it only writes a file, it sets up PulseAudio's folders. They go with the rest.
    litter = dict.fromkeys(("TMPDIR", "XDG_CONFIG_HOME"), str(scripts[0].parent))
    for script in scripts:
        files = "-f", script.name, "-w", f"{script.stem}.wav"
        _run(
            script.parent,
            "espeak-ng",
            "-v",
            _ESPEAK_VOICES[language],
            "-s",
            "200",
            "-p",
            "65",
            *files,
            **litter,
        )


_SPEAKERS: dict[str, Callable[[str, Sequence[Path]], None]] = {
    "win32": _speak_on_windows,
    "darwin": _speak_on_macos,
}


def _trimmed(path: Path) -> Wave:
    """All three write 16-bit mono, at their own rates and with silence around it."""
    with wave.open(str(path)) as file:
        rate, samples = file.getframerate(), np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    loud = np.flatnonzero(np.abs(samples) > _SILENCE)
    if not len(loud):
        return np.zeros(0)
    spoken = np.interp(np.arange(loud[0], loud[-1] + 1, rate / RATE), np.arange(len(samples)), samples)
    return spoken * (1.5 * CEILINGS[Bus.VOICE] / np.abs(spoken).max())
