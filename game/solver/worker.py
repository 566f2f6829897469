"""The child process of `BackgroundSolve`. Its next report fails once the game has gone, which ends it."""

from assets.child_process import report, serve
from game.bots.abstraction import Scope
from game.bots.table_file import table_to_bytes
from game.rules import RuleSet
from game.solver.balance import Balance, balance
from game.solver.solving import solve


class SolverWorker:
    def __init__(self) -> None:
        self._told = -1.0

    def solve(self, wanted: Scope) -> bytes | None:
        table = solve(wanted, self._report)
        return table_to_bytes(table) if table else None

    def balance(self, rules: RuleSet) -> Balance:
        return balance(rules, report=self._report)

    def _report(self, done: float) -> None:
        if round(done, 2) != self._told:
            self._told = round(done, 2)
            report(self._told)


if __name__ == "__main__":
    serve(SolverWorker)
