"""Draws a confusion table."""

from io import BytesIO

import numpy as np
from matplotlib.figure import Figure

from game.measuring.scoring import ORDER, Score


def confusion_picture(score: Score) -> bytes:
    """Returns a PNG. Gestures go by their ids, which every font can draw."""
    table = score.table()
    columns = [name for name in ORDER if name in table or any(name in row for row in table.values())]
    counts = np.array([[row.get(read, 0) for read in columns] for row in table.values()])
    right = np.array([[meant == read for read in columns] for meant in table])
    shares = counts / counts.sum(axis=1, keepdims=True)
    figure = Figure((2.6 + 0.27 * len(columns), 2.2 + 0.27 * len(table)), dpi=110, layout="constrained")
    axes = figure.subplots()
    # The root makes a single mistake easy to see.
    axes.imshow(np.where(right, shares, -np.sqrt(shares)), cmap="RdBu", vmin=-1.6, vmax=1.6)
    for row, column in zip(*counts.nonzero(), strict=True):
        axes.text(column, row, counts[row, column], ha="center", va="center", fontsize=7)
    axes.set_xticks(range(len(columns)), columns, rotation=90)
    axes.set_yticks(range(len(table)), list(table))
    axes.set(xlabel="read as", ylabel="meant", title=f"{score.right} of {score.moves} right")
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
