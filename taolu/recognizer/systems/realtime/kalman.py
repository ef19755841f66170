"""A Kalman filter for each joint, which expects it to keep its speed (the paper's equations 2 and 3)."""

import numpy as np
import torch
from torch import Tensor

# Variances, in units of a seen joint's error. Strikes change speed within a frame, so the filter is light.
ACCELERATION, UNSEEN_ERROR, FIRST_SPEED = 2.0, 10.0, 10.0


def smoothed(joints: Tensor, seen: Tensor) -> Tensor:
    """From (clips, frames, joints, 3) places, and (clips, frames, joints) how well each was seen."""
    # NumPy, since its many small steps are quicker.
    measured = joints.permute(1, 3, 0, 2).contiguous().numpy()
    errors = (UNSEEN_ERROR + (1 - UNSEEN_ERROR) * seen).transpose(0, 1).contiguous().numpy()
    places, speed = [measured[0]], np.zeros_like(measured[0])
    of_place, of_both, of_speed = errors[0], np.zeros_like(errors[0]), np.full_like(errors[0], FIRST_SPEED)
    for measure, error in zip(measured[1:], errors[1:], strict=True):
        of_place = of_place + 2 * of_both + of_speed + ACCELERATION / 4
        of_both = of_both + of_speed + ACCELERATION / 2
        of_surprise = of_place + error
        place_gain, speed_gain = of_place / of_surprise, of_both / of_surprise
        surprise = measure - places[-1] - speed
        places.append(places[-1] + speed + place_gain * surprise)
        speed = speed + speed_gain * surprise
        of_speed = of_speed + ACCELERATION - speed_gain * of_both
        of_place, of_both = place_gain * error, speed_gain * error
    return torch.from_numpy(np.stack(places)).permute(2, 0, 3, 1).contiguous()
