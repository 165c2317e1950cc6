"""Parlour's arcade games for Gymnasium. Importing this registers `parlour/Invaders-v0` and `parlour/Asteroids-v0`."""

import gymnasium

from parlour_gym.env import ArcadeEnv
from parlour_gym.vector import ArcadeVectorEnv

__all__ = ["ArcadeEnv", "ArcadeVectorEnv"]

for _game in ("invaders", "asteroids"):
    gymnasium.register(
        f"parlour/{_game.title()}-v0",
        entry_point="parlour_gym:ArcadeEnv",
        vector_entry_point="parlour_gym:ArcadeVectorEnv",
        kwargs={"game": _game},
    )
