"""Players' profiles: their own way of making each gesture, kept as landmarks."""

from game.storage.profiles.names import LONGEST_NAME, NO_PROFILE, clean_name
from game.storage.profiles.profile import SAMPLES_KEPT, Profile
from game.storage.profiles.store import (
    add_correction,
    add_profile,
    check_new_name,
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
    "Profile",
    "add_correction",
    "add_profile",
    "check_new_name",
    "clean_name",
    "create_profile",
    "delete_profile",
    "list_profiles",
    "load_profile",
    "profile_exists",
    "profile_names",
    "rename_profile",
    "stored_or_new",
    "update_profile",
]
