"""For each skill, a short match that shows it at work and then what answers it. The resolver plays them."""

from functools import cache

from game.rules import EPIRUS_2, Entrant, Match, Player, new_state, parse_move, resolve

_PLENTY_OF_JI = 12
_HP = 4

# Rounds are parted by semicolons. The first seat wins every duel.
_EXAMPLES = {
    "ji": "ji guard; ji gun",
    "charge": "charge ji; railgun guard",
    "ring": "ring guard; ring guard; ring gun",
    "gun": "gun ji; gun guard; gun reflect",
    "laser_sword": "laser_sword reflect; laser_sword guard",
    "tank": "tank guard; tank reflect",
    "sniper": "sniper guard; sniper gun",
    "dual_guns": "dual_guns>1>2 ji ji; dual_guns>1>2 guard reflect",
    "guard": "guard gun; guard tank",
    "reflect": "reflect gun; reflect laser_sword",
    "bagua": "bagua tank; bagua lightning",
    "stepless": "stepless gun; ji gun",
    "vajra": "vajra gun; vajra tank",
    "rattan": "rattan gun; tank ji",
    "prototype": "prototype tank; prototype sniper",
    "hologram": "hologram>1 ji gun>1",
    "soul_hook": "soul_hook ji",
    "railgun": "charge ji; railgun reflect",
    "lightning": "lightning tank; lightning guard",
    "thunder": "thunder tank; thunder rod",
    "rod": "rod thunder; rod ji",
    "laser_eyes": "charge ji; laser_eyes ji",
    "transfer": "transfer gun; transfer tank",
    "talisman": "talisman guard; skyfire guard",
    "skyfire": "talisman ji; skyfire guard",
    "mine": "mine gun; mine sniper",
    "taunt": "taunt guard; guard ji",
    "overload": "overload ji; overload guard; overload ji",
    "mirror": "mirror>1>2 gun>2 ji",
    "purify": "ji talisman; ji talisman; purify ji",
    "fusion": "lightning>1 ji lightning>1",
    "chain": "soul_hook soul_hook; ji gun",
    "zigzag": "mirror>1>1 mirror>0>0",
    "spotlight": "mirror>1>2 mirror>0>2 ji",
    "duke": "soul_hook ji",
    "revenant": "taunt gun; thunder ji",
    "nightmare": "taunt>1 ji gun>1; ji pass guard",
}

_ABLE = Player(_HP, _PLENTY_OF_JI)
_LAST_HP = _ABLE._replace(hp=1)
_STARTS = {
    "soul_hook": (_LAST_HP,),
    "chain": (_LAST_HP, _LAST_HP),
    "duke": (_LAST_HP._replace(hooked=2),),
    "revenant": (_LAST_HP,),
    "nightmare": (_ABLE, _LAST_HP),
}
"""The first seats, where the example needs more than plenty of jí."""


@cache
def example_of(skill: str) -> Match:
    """Also of a hidden skill."""
    rounds = [[parse_move(move) for move in typed.split()] for typed in _EXAMPLES[skill].split(";")]
    seats = len(rounds[0])
    players = (*_STARTS.get(skill, ()), *[_ABLE] * seats)[:seats]
    match = Match(new_state(players=seats, rules=EPIRUS_2)._replace(players=players), (Entrant(),) * seats)
    for moves in rounds:
        match = match.then(resolve(match.state, moves, lambda duel: min(duel.seats)))
    return match
