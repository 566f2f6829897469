"""What the rules refuse. The wording is elsewhere: an error carries a code and its particulars."""


class RulesError(ValueError):
    def __init__(self, code: str, /, seat: int | None = None, **details: object) -> None:
        super().__init__(code, seat, details)
        self.code = code
        self.seat = seat
        self.round: int | None = None
        """Counted from 1, where the error is in a match file's round."""
        self.table: str | None = None
        """The skill, where the error is in a rule set's table for one."""
        self.details = details


class MalformedError(RulesError):
    """Text or data that is no move or no match at all."""


class IllegalError(RulesError):
    """A move, a round or a duel's winner that cannot be in this position."""
