"""Tells the player when their profile could not be written."""

from game.learn.keeper import Keeper
from game.messages import describe
from game.ui.app import App


def tell_if_unsaved(app: App, keeper: Keeper, *, wait: bool = False) -> None:
    if problem := keeper.problem(wait=wait):
        app.notify(describe(problem))
