import pytest

from tests.support.positions import hp_after, ji_after, play

VAMPIRE = {"mode": "vampire"}


@pytest.mark.parametrize(
    ("rounds", "fields", "first", "second"),
    [
        (["overload gun"], {}, [5, 4], [5, 5]),
        (["overload sniper"], {}, [5, 4], [5, 5]),
        (["overload thunder"], {}, [3, 5], [3, 5]),
        (["soul_hook gun"], {"hp": [1, 5]}, [2, 4], [1, 5]),
        (["overload>1 dual_guns>0>2 ji"], {}, [5, 4, 4], [5, 5, 4]),
        (["sniper vajra"], {"luck": [1, 0]}, [4, 4], [4, 5]),
        (["sniper vajra"], {"luck": [0, 1]}, [5, 4], [5, 4]),
        (["ji talisman", "sniper skyfire"], {"luck": [1, 0]}, [4, 4], [4, 5]),
        (["sniper skyfire"], {"luck": [1, 0]}, [5, 4], [5, 4]),
        (["ji ji rod", "thunder>1 ji gun>1"], {}, [5, 3, 3], [5, 2, 5]),
        (["ji ji rod", "thunder>1 gun>2 ji", "ji thunder>2 ji"], {}, [5, 3, 3], [5, 3, 3]),
        (["rod lightning>0 hologram>0"], {}, [4, 5, 5], [5, 5, 5]),
        (["rod lightning>0 hologram>1"], {}, [4, 5, 5], [4, 5, 5]),
        (["stepless ji", "mirror mirror"], {}, [4, 4], [4, 4]),
        (["mirror>1>1 mirror>0>0 hologram>0"], {}, [4, 4, 5], [5, 4, 5]),
        (["taunt ji", "ji ji"], VAMPIRE, [5, 4], [6, 4]),
        (["thunder charge", "ji charge"], VAMPIRE, [7, 2], [8, 2]),
        (["thunder>1 ji ji"], {**VAMPIRE, "hp": [5, 1, 5]}, [7, 0, 5], [6, 0, 5]),
        (["thunder>1 ji gun>0 ji"], {**VAMPIRE, "hp": [5, 0.5, 5, 5]}, [6, 0, 6, 5], [4.5, 0, 6, 5]),
        (["thunder>1 ji mirror>0>3 ji"], {}, [5, 3, 5, 5], [5, 3, 5, 3]),
        (["lightning>1 ji mirror>0>3 gun>0"], {}, [4, 5, 5, 5], [5, 5, 5, 5]),
        (["lightning>1 ji mirror>0>1"], {}, [5, 5, 5], [5, 4, 5]),
        (["reflect mirror>0>0 gun>1"], {}, [5, 4, 5], [5, 5, 4]),
        (["rod mirror", "thunder ji"], {}, [5, 3], [5, 5]),
    ],
)
def test_where_the_editions_differ(rounds, fields, first, second):
    fields = {"hp": 5, **fields}
    assert hp_after(*rounds, **fields) == hp_after(*rounds, rules="epirus-1", **fields) == first
    assert hp_after(*rounds, rules="epirus-2", **fields) == second


def test_a_copied_ring_is_no_part_of_a_streak():
    assert ji_after("ring ring", "ring mirror", rules="epirus-2") == [9, 5]
    assert play("ring mirror", rules="epirus-2").state.players[1].streak == ""
