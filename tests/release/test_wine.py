from release.wine import misread_rounds

DEMO = [
    *("Jí; Jí", "Jí; Jí", "Laser Sword; Reflect", "Jí; Gun"),
    *("Jí; Jí", "Prototype; Gun", "Gun; Jí", "Reflect; Gun"),
]


def commentary(rounds):
    return "".join(
        f"Round {number}: Player 1 {moves.replace('; ', '; Player 2 ')}\r\n  Why\r\n"
        for number, moves in enumerate(rounds, 1)
    )


def test_the_demo_passes_only_with_every_move_right():
    assert misread_rounds(commentary(DEMO)) == []
    [wrong] = misread_rounds(commentary([*DEMO[:5], "Jí; Gun", *DEMO[6:]]))
    [missing] = misread_rounds(commentary(DEMO[:7]))
    assert wrong.startswith("round 6 ") and missing.startswith("round 8 ")
