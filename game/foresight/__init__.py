"""A director for Foresight (对未来的所思), 小风's deduction game for 18 players on a forum."""
