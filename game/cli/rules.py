"""`epirus rules`: lists the rule sets, or checks one and reports its balance."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.cli import options
from game.narration import (
    book_name,
    mode_label,
    rules_about,
    rules_differences,
    rules_name,
    rules_options,
    skill_cost,
    skill_effect,
    skill_name,
)
from game.narration.balance import balance_lines
from game.rules import RULE_SETS, RuleSet
from game.solver.balance import balance
from game.storage.atomic import check_output
from game.storage.notices import warn
from game.storage.rule_sets import find_rules, kept_rules, save_rules
from game.storage.words import printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="SET", help=text("rules.help.rules"))
    parser.add_argument("--mode", type=options.mode, default="standard", help=text("rules.help.mode"))
    parser.add_argument("--check", action="store_true", help=text("rules.help.check"))
    parser.add_argument("--save", type=Path, metavar="FILE", help=text("rules.help.save"))


def run(arguments: Namespace) -> int:
    if arguments.rules is None:
        if arguments.save or arguments.check:
            raise UserError("rules.needs_a_set")
        _print(_listing())
        return 0
    rules = find_rules(arguments.rules)
    if not rules.mode(arguments.mode).skills:
        raise UserError("rules.empty_mode", mode=mode_label(arguments.mode))
    if arguments.save:
        check_output(arguments.save)
        save_rules(arguments.save, rules)
    _print(_description(rules, arguments.mode))
    if not arguments.check:
        print()
        _print(balance_lines(balance(rules, arguments.mode), rules, arguments.mode))
    return 0


def _print(lines: Iterator[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)


def _listing() -> Iterator[str]:
    for name, rules in RULE_SETS.items():
        yield f"{name:10}" + text("rules.line", name=rules_name(rules), about=rules_about(rules))
    faults: list[UserError] = []
    for path, rules in kept_rules(faults).items():
        yield text("rules.line", name=rules_name(rules), about=rules_about(rules)) + f" ({path})"
    for fault in faults:
        warn(fault)


def _description(rules: RuleSet, mode: str) -> Iterator[str]:
    yield text("rules.line", name=rules_name(rules), about=rules_about(rules))
    yield text("narration.gap").join(rules_options(rules))
    yield from rules_differences(rules)
    for skill in rules.mode(mode).skills:
        row = rules[skill]
        yield "  " + text(
            "rules.skill_line",
            id=skill,
            name=skill_name(skill, rules),
            cost=skill_cost(skill, rules),
            effect=skill_effect(skill, rules),
            gesture=text("rules.taught") if row.taught else book_name(row.gesture),
        )
