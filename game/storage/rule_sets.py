"""Rule-set files: reading and writing one, and the folder of those that the player keeps."""

import hashlib
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

import tomli_w

from assets.errors import UserError
from game.rules import RULE_SETS, RulesError, RuleSet, rules_from_data
from game.rules.ruleset import RULES_VERSION
from game.rules.ruleset_file import LONGEST_SET_NAME, SET_FIELDS
from game.spelling import nearest, spelling
from game.storage.atomic import unused_path, write_atomically
from game.storage.match_errors import explain
from game.storage.notices import collected_notices
from game.storage.paths import home
from game.storage.typed import MEGABYTE, encoding_advice, read_object, read_toml
from game.storage.typed_rules import tidied_rules
from game.storage.words import fold, fold_name, quote

SUFFIX = ".toml"
_HEADING = "# A rule set for Epirus. If you edit it, `epirus rules FILE` will check it.\n"
_OTHER_NAMES = {"波波攒": "bobozan", "007": "shotgun", "ccレモン": "cc-lemon"}


def load_rules(path: Path) -> RuleSet:
    """Reads a TOML file, or the same as JSON, as a match file holds it."""
    read = read_object if path.suffix.lower() == ".json" else read_toml
    data = read(path, RULES_VERSION, MEGABYTE)
    if not data:
        raise UserError("storage.empty", path=path)
    try:
        return rules_from_data(tidied_rules(data))
    except RulesError as error:
        reason = explain(error) + encoding_advice(error.details.get("word", ""))
        raise UserError("rules.invalid", path=path, reason=reason) from error


def save_rules(path: Path, rules: RuleSet) -> None:
    data = rules.data
    write_atomically(path, _HEADING + tomli_w.dumps({key: data[key] for key in SET_FIELDS if key in data}))


def find_rules(word: str) -> RuleSet:
    """Returns what `--rules` names: a shipped id, a file, or a kept set."""
    shipped = {spelling(name): rules for name, rules in RULE_SETS.items()}
    if rules := shipped.get(spelling(_OTHER_NAMES.get(fold(word), word))):
        return rules
    path = Path(word)
    if word and path.exists():
        return load_rules(path)
    kept = kept_rules().values()
    for rules in kept:
        if fold_name(rules.name) == fold_name(word):
            return rules
    if path.suffix or len(path.parts) > 1:
        raise UserError("storage.missing", path=path)
    meant = nearest(word, [*RULE_SETS, *(rules.name for rules in kept)])
    raise UserError("rules.unknown", word=quote(word), nearest=quote(meant))


def rules_folder() -> Path:
    return home() / "rules"


def kept_rules(faults: list[UserError] | None = None) -> dict[Path, RuleSet]:
    """Returns the player's sets, by name. A file that cannot be read joins `faults`."""
    kept = {}
    for path in sorted(rules_folder().glob(f"*{SUFFIX}")):
        try:
            with collected_notices():
                kept[path] = _named(load_rules(path), path)
        except UserError as fault:
            if faults is not None:
                faults.append(fault)
    return dict(sorted(kept.items(), key=lambda entry: fold_name(entry[1].name)))


def _named(rules: RuleSet, path: Path) -> RuleSet:
    with suppress(RulesError):
        return rules if rules.name else rules_from_data(rules.data | {"name": path.stem})
    return rules


def keep_rules(rules: RuleSet, path: Path | None = None) -> Path:
    """Stores the set in place of the kept file `path`, or else as a new one."""
    if path is None:
        # A name may hold anything, and so makes a poor name for a file.
        stem = f"rules-{hashlib.sha256(rules.source.encode()).hexdigest()[:12]}"
        path = unused_path(rules_folder() / f"{stem}{SUFFIX}")
    save_rules(path, rules)
    return path


def import_rules(path: Path) -> RuleSet:
    """Keeps a copy of someone's file. No set that is kept already is replaced."""
    rules, kept = _named(load_rules(path), path), kept_rules().values()
    if rules not in kept:
        rules = rules_from_data(rules.data | {"name": unused_name(rules.name or "1")})
        keep_rules(rules)
    return rules


def unused_name(name: str) -> str:
    taken = {fold_name(rules.name) for rules in kept_rules().values()}
    numbered = (f"{name[: LONGEST_SET_NAME - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if fold_name(each) not in taken)


def delete_rules(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError("rules.cannot_delete", path=path, reason=error.strerror or error) from error
