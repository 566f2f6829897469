import pytest

from game.learn.book import Edge, beaten_by, beats
from game.learn.rivals import ALL_GESTURES


@pytest.mark.parametrize(
    ("winner", "loser"),
    [("gun", "ji"), ("guard", "gun"), ("tank", "guard"), ("reflect", "tank"), ("lightning", "ring"),
     ("rod", "thunder"), ("gun", "sniper"), ("paper", "rock")],
)  # fmt: skip
def test_what_beats_what_is_as_the_rules_have_it(winner, loser):
    assert Edge(loser, certain=True) in beats(winner)
    assert winner not in [edge.other for edge in beats(loser)]


def test_what_hangs_on_a_duel_is_not_certain():
    assert Edge("gun", certain=False) in beats("bagua")
    assert Edge("gun", certain=False) in beaten_by("bagua")


def test_both_pages_of_a_pair_agree():
    wins = {(gesture, edge.other, edge.certain) for gesture in ALL_GESTURES for edge in beats(gesture)}
    losses = {(edge.other, gesture, edge.certain) for gesture in ALL_GESTURES for edge in beaten_by(gesture)}
    assert wins == losses
