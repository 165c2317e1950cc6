"""Prints the steps a second that a random agent gets from Python: rate.py WAY GAME OBSERVATION STEPS [GAMES]"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy

way, game, observation = sys.argv[1:4]
steps, games = int(sys.argv[4]), int(sys.argv[5]) if len(sys.argv) > 5 else 1
env: Any

if way == "example":
    from invaders_env import InvadersEnv

    env = InvadersEnv(observation=observation)
elif way == "gymnasium":
    from parlour_gym import ArcadeVectorEnv

    env = ArcadeVectorEnv(game, games, observation=observation)
else:
    from parlour_gym.sb3 import ArcadeVecEnv

    env = ArcadeVecEnv(game, games, observation=observation)


def step_single(actions: Any) -> None:
    if any(env.step(actions[0])[2:4]):
        env.reset()


step: Callable[[Any], object] = step_single if way == "example" else env.step
action_count = getattr(env, "single_action_space", env.action_space).n
all_actions = numpy.random.default_rng(1).integers(action_count, size=(steps // games, games))
env.reset()
start = time.perf_counter()
for actions in all_actions:
    step(actions)
print(all_actions.size / (time.perf_counter() - start))
env.close()
