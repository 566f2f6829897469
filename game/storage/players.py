"""Changes to a player that touch both their profile and the matches that name it."""

from game.storage import history, profiles, tournaments


def rename_player(name: str, typed: str) -> str:
    """Answers with the new name, as it is stored."""
    renamed = profiles.rename_profile(name, typed).name
    history.rename_profile(name, renamed)
    tournaments.rename_entries(name, renamed)
    return renamed


def delete_player(name: str) -> None:
    """Their matches stay in the history, as a guest's."""
    profiles.delete_profile(name)
    history.rename_profile(name, "")
