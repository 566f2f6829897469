"""Adam, run along the principal axes of each layer's gradients (SOAP: Vyas et al., 2024).

Landmarks are highly correlated, which slows plain Adam several times over. torch's own remedy, Muon, works in
bfloat16, which most processors lack.
"""

from collections.abc import Iterable

import torch

MOMENTUM, SMOOTHING = 0.9, 0.99
GATHER_EVERY, TURN_EVERY = 4, 100
FIRST_TURNS = (1, 8, 24, 48)


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[torch.Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(self._direction(weight).view_as(weight), alpha=group["lr"])

    def _direction(self, weight: torch.Tensor) -> torch.Tensor:
        assert weight.grad is not None
        gradient, state = weight.grad.view(len(weight), -1), self.state[weight]
        if not state:
            rows, columns = (torch.eye(size) for size in gradient.shape)
            state.update(steps=0, mean=0 * gradient, square=0 * gradient)
            state.update(rows=rows, columns=columns, row_spread=0 * rows, column_spread=0 * columns)
        state["steps"] = steps = state["steps"] + 1
        if steps % GATHER_EVERY == 0 or steps == 1:
            state["row_spread"].addmm_(gradient, gradient.T, beta=0.97)
            state["column_spread"].addmm_(gradient.T, gradient, beta=0.97)
        if steps % TURN_EVERY == 0 or steps in FIRST_TURNS:
            _turn(state)
        turned = state["rows"].T @ gradient @ state["columns"]
        state["mean"].lerp_(turned, 1 - MOMENTUM)
        state["square"].lerp_(turned.square_(), 1 - SMOOTHING)
        spread = (state["square"] / (1 - SMOOTHING**steps)).sqrt_().add_(1e-8)
        return state["rows"] @ (state["mean"] / spread).clamp_(-2, 2) @ state["columns"].T


def _turn(state: dict) -> None:
    """Finds the axes afresh, and carries the running averages over to them."""
    rows, columns = (
        torch.linalg.eigh(spread / (spread.trace() + 1e-30) + 1e-7 * torch.eye(len(spread))).eigenvectors
        for spread in (state["row_spread"], state["column_spread"])
    )
    left, right = rows.T @ state["rows"], state["columns"].T @ columns
    state["mean"], state["square"] = left @ state["mean"] @ right, left**2 @ state["square"] @ right**2
    state["rows"], state["columns"] = rows, columns
