"""What keys do to a text: the caret, the selection, the clipboard and undoing."""

import re
import sys

import pygame

_WORD = re.compile(r"\w+|[^\w\s]+")
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


class Editor:
    """The state of the text field that has the focus. The text is the scene's: each edit returns it anew."""

    def __init__(self) -> None:
        self.composing = ""
        """What an input method has not committed yet."""
        self.scroll = 0.0, 0.0
        """How far the field has moved the text left and up."""
        # Past any end, so that they start at the end of any text.
        self._caret = self._anchor = sys.maxsize
        self._earlier: list[str] = []

    def caret(self, text: str) -> int:
        return min(self._caret, len(text))

    def selection(self, text: str) -> tuple[int, int]:
        start, end = sorted((min(self._anchor, len(text)), self.caret(text)))
        return start, end

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self._caret = place
        if not selecting:
            self._anchor = place

    def select_all(self) -> None:
        self._anchor, self._caret = 0, sys.maxsize

    def select_word(self, text: str) -> None:
        for word in _WORD.finditer(text):
            if word.start() <= self.caret(text) <= word.end():
                self._anchor, self._caret = word.span()
                return

    def insert(self, text: str, letters: str, limit: int, lines: bool = False) -> str:
        """Puts as many letters as fit in the selection's place. Without `lines`, a break becomes a space."""
        spaces = r"[^\S\t]" if lines else r"\s"  # A list keeps the tabs between its columns.
        rows = (re.sub(spaces, " ", row) for row in re.split(r"\r\n|[\n\r\u2028]", letters))
        clean = ["".join(each for each in row if each.isprintable() or each == "\t") for row in rows]
        start, end = self.selection(text)
        room = max(0, limit - len(text) + end - start)
        letters = ("\n".join(clean) if lines else " ".join(filter(None, clean)))[:room]
        self.move_to(start + len(letters))
        if letters or start < end:
            self._earlier.append(text)
        return text[:start] + letters + text[end:]

    def press(self, text: str, key: int, modifiers: int, limit: int, lines: bool) -> str:
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
        selecting = bool(modifiers & pygame.KMOD_SHIFT)
        start, end = self.selection(text)
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.move_to(self._reach(text, key, modifiers), selecting=True)
            return self.insert(text, "", limit)
        if key in _STEPS and start < end and not selecting:
            self.move_to(start if key == pygame.K_LEFT else end)
        elif key in (*_STEPS, pygame.K_HOME, pygame.K_END):
            self.move_to(self._reach(text, key, modifiers), selecting=selecting)
        elif command and key == pygame.K_a:
            self.select_all()
        elif command and key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(text[start:end])
            return self.insert(text, "", limit) if key == pygame.K_x else text
        elif command and key == pygame.K_v and (pasted := pygame.scrap.get_text()):
            return self.insert(text, pasted, limit, lines)
        elif command and key == pygame.K_z and self._earlier:
            self.move_to(sys.maxsize)
            return self._earlier.pop()
        return text

    def change_line(self, text: str, step: int, *, selecting: bool) -> bool:
        """Moves the caret a line up or down, and returns whether there was one."""
        rows, (row, column) = text.split("\n"), row_and_column(text, self.caret(text))
        if moved := 0 <= row + step < len(rows):
            self.move_to(place_of(rows, row + step, column), selecting=selecting)
        return moved

    def _reach(self, text: str, key: int, modifiers: int) -> int:
        """Returns where this key leads: a letter on, a word with Ctrl or Option, or the line's end."""
        caret, backwards = self.caret(text), key == pygame.K_HOME or _STEPS.get(key) == -1
        if key not in _STEPS or modifiers & pygame.KMOD_GUI:
            if modifiers & pygame.KMOD_CTRL:
                return 0 if backwards else len(text)
            return text.rfind("\n", 0, caret) + 1 if backwards else (text + "\n").index("\n", caret)
        if not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            return min(len(text), max(0, caret + _STEPS[key]))
        if backwards:
            return max((word.start() for word in _WORD.finditer(text, 0, caret)), default=0)
        return next((word.end() for word in _WORD.finditer(text, caret)), len(text))


def row_and_column(text: str, place: int) -> tuple[int, int]:
    return text.count("\n", 0, place), place - text.rfind("\n", 0, place) - 1


def place_of(rows: list[str], row: int, column: int) -> int:
    return sum(len(each) + 1 for each in rows[:row]) + min(column, len(rows[row]))
