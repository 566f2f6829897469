"""Choosing, making and sharing rule sets."""

from game.ui.rule_sets.shelf import RuleSetsScene

__all__ = ["RuleSetsScene"]
