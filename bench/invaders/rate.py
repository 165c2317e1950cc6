"""Prints the frames a second that a random agent gets through the example environment: rate.py OBSERVATION STEPS"""

import random
import sys
import time

from invaders_env import InvadersEnv

with InvadersEnv(observation=sys.argv[1]) as env:
    random.seed(1)
    _, info = env.reset(seed=1)
    frames = 0
    start = time.perf_counter()
    for _ in range(int(sys.argv[2])):
        before = info["frame"]
        _, _, terminated, truncated, info = env.step(random.randrange(6))
        frames += info["frame"] - before
        if terminated or truncated:
            _, info = env.reset()
    print(frames / (time.perf_counter() - start))
