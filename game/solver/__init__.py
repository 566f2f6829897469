"""Solves a duel under any rule set: for the tables that ship, and on the player's machine for other sets."""
