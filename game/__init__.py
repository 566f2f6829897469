"""The clapping game and the Foresight director. Of its modules only `game.rules` is public."""
