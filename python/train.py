"""Trains an agent for Invaders with PPO, and prints how it scores as it learns: python train.py [STEPS]

The raw state gives places on the screen, from which a small network learns almost nothing. `FromTheCannon` lays the
same facts out around the cannon, so that "a shot is just above me" is the same input wherever the cannon stands.
"""

import sys
import time
from typing import Any

import numpy
import torch
from gymnasium.spaces import Box
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from parlour_gym.sb3 import ArcadeVecEnv

Array = NDArray[Any]

GAMES = 64
#: The edges of the lanes on either side of the muzzle, in pixels, and of the bands of height in which shots fall.
LANES = numpy.array([-64, -40, -28, -20, -14, -10, -6, -2, 2, 6, 10, 14, 20, 28, 40, 64])
BANDS = numpy.array([150, 175, 195])
LANE_COUNT = len(LANES) + 1
FEATURES = LANE_COUNT * (len(BANDS) + 1 + 2) + 7


class FromTheCannon(VecEnvWrapper):
    """Also scales the reward, to 1 for most kills."""

    def __init__(self, games: ArcadeVecEnv) -> None:
        super().__init__(games, Box(-numpy.inf, numpy.inf, (FEATURES,)))
        self.at = games.games.state_index

    def reset(self) -> Array:
        return self.features(numpy.asarray(self.venv.reset()))

    def step_wait(self) -> VecEnvStepReturn:
        states, rewards, dones, infos = self.venv.step_wait()
        for index in numpy.flatnonzero(dones):
            infos[index]["terminal_observation"] = self.features(infos[index]["terminal_observation"][None])[0]
        return self.features(numpy.asarray(states)), numpy.minimum(rewards, 30) / 20, dones, infos

    def features(self, states: Array) -> Array:
        def field(name: str, length: int = 1) -> Array:
            return states[:, self.at[name] : self.at[name] + length]

        count = len(states)
        game = numpy.arange(count)[:, None]
        muzzle = field("cannonX") + 8

        shots = numpy.zeros((count, len(BANDS) + 1, LANE_COUNT))
        x, y = field("alienShots", 6)[:, 0::2], field("alienShots", 6)[:, 1::2]
        numpy.add.at(shots, (game, BANDS.searchsorted(y), LANES.searchsorted(x + 1 - muzzle)), y > 0)

        # One set of lanes for each way that the rack may be marching, since a shot must lead its target.
        columns = numpy.zeros((count, 2, LANE_COUNT))
        lanes = LANES.searchsorted(field("rackX") + 8 + 16 * numpy.arange(11) - muzzle)
        is_standing = field("invaders", 55).reshape(count, 5, 11).any(axis=1)
        numpy.maximum.at(columns, (game, (field("rackHeading") + 1) // 2, lanes), is_standing)

        others = [field("cannonX") > 0, muzzle / 56 - 2, field("shotReady"), field("shotY") / 200]
        others += [field("rackY") / 64 - 2, field("alive") / 55, 4 / (field("alive") + 2)]
        return numpy.hstack([shots.reshape(count, -1), columns.reshape(count, -1), *others]).astype(numpy.float32)


def mean_score(agent: PPO) -> float:
    """Over one whole game for each of 100 seeds that training never uses."""
    env = FromTheCannon(ArcadeVecEnv("invaders", 100, auto_fire=True))
    env.seed(1_000_000)
    observations: Any = env.reset()
    scores: dict[int, int] = {}
    while len(scores) < env.num_envs:
        observations, _, dones, infos = env.step(agent.predict(observations, deterministic=True)[0])
        for index in numpy.flatnonzero(dones):
            scores.setdefault(int(index), infos[index]["score"])
    env.close()
    return sum(scores.values()) / len(scores)


def main(steps: int, stages: int = 8) -> None:
    torch.set_num_threads(1)
    env = FromTheCannon(ArcadeVecEnv("invaders", GAMES, auto_fire=True, episodic_life=True))
    agent = PPO("MlpPolicy", env, n_steps=128, batch_size=1024, n_epochs=4, learning_rate=1e-3, ent_coef=0.005, seed=1)
    for _ in range(stages):
        agent.learn(steps // stages, reset_num_timesteps=False)
        score = mean_score(agent)
        print(f"{agent.num_timesteps:>9,} steps  {time.process_time():4.0f} s  {score:5.0f} points", flush=True)
    agent.save("invaders-ppo.zip")
    env.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4_000_000)
