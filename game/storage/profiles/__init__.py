"""Players' profiles: their own way of making each gesture, kept as landmarks."""

from game.storage.profiles.cards import Card, find_player, roster
from game.storage.profiles.names import LONGEST_NAME, NO_PROFILE, PlayerRef, clean_name
from game.storage.profiles.profile import SAMPLES_KEPT, Profile
from game.storage.profiles.store import (
    add_correction,
    add_profile,
    create_profile,
    delete_profile,
    list_profiles,
    load_profile,
    profile_exists,
    profile_names,
    rename_profile,
    stored_or_new,
    update_profile,
)

__all__ = [
    "LONGEST_NAME",
    "NO_PROFILE",
    "SAMPLES_KEPT",
    "Card",
    "PlayerRef",
    "Profile",
    "add_correction",
    "add_profile",
    "clean_name",
    "create_profile",
    "delete_profile",
    "find_player",
    "list_profiles",
    "load_profile",
    "profile_exists",
    "profile_names",
    "rename_profile",
    "roster",
    "stored_or_new",
    "update_profile",
]
