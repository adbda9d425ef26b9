"""Anderson mixing: finds the fixed point of a map on chances in far fewer steps than iteration."""

from collections.abc import Callable

import numpy as np

from app.analysis.solver.arrays import Floats

MEMORY = 16
"""How many past steps are mixed. Each costs two copies of the array."""
MAX_STEPS = 1000
_RIDGE = 1e-10  # Keeps the least-squares problem solvable when past steps are nearly parallel.


class NotConvergedError(ArithmeticError):
    """The iteration ran out of steps. No result is better than a wrong one."""


def fixed_point(step: Callable[[Floats], Floats], guess: Floats, tolerance: float) -> Floats:
    """Chances that `step` moves by less than `tolerance`."""
    residual_changes = np.empty((MEMORY, guess.size))
    image_changes = np.empty((MEMORY, guess.size))
    products = np.empty((MEMORY, MEMORY))
    point = guess.ravel()
    previous: tuple[Floats, Floats] | None = None

    for count in range(MAX_STEPS):
        image = step(point.reshape(guess.shape)).ravel()
        residual = image - point
        if np.abs(residual).max() < tolerance:
            return np.clip(image, 0, 1).reshape(guess.shape)
        point = image
        if previous is not None:
            slot, used = (count - 1) % MEMORY, min(count, MEMORY)
            change = residual - previous[0]
            size = np.linalg.norm(change) or 1.0
            residual_changes[slot] = change / size
            image_changes[slot] = (image - previous[1]) / size
            known = residual_changes[:used]
            products[slot, :used] = products[:used, slot] = known @ known[slot]
            system = products[:used, :used] + _RIDGE * np.eye(used)
            point = image - np.linalg.solve(system, known @ residual) @ image_changes[:used]
        point = np.clip(point, 0, 1)
        previous = residual, image

    raise NotConvergedError(f"No fixed point within {tolerance} after {MAX_STEPS} steps.")
