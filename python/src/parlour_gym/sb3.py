"""Many games in one process, as Stable-Baselines3's `VecEnv`. Only this module needs that library."""

import inspect
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from parlour_gym.command import Option
from parlour_gym.game import Observation
from parlour_gym.vector import ArcadeVectorEnv


class ArcadeVecEnv(VecEnv):
    """A game that ends starts again in the same step, and its last observation is in its `info`."""

    def __init__(self, game: str, num_envs: int, render_mode: str | None = None, **options: Option) -> None:
        #: It holds all the games, so attributes and methods are looked up on it.
        self.games = ArcadeVectorEnv(game, num_envs, render_mode, **options)
        super().__init__(num_envs, self.games.single_observation_space, self.games.single_action_space)
        self.metadata = {**self.metadata, "render_fps": self.games.metadata["render_fps"]}

    def reset(self) -> Observation:
        observations, info = self.games.reset(seed=self._seeds)
        self.reset_infos = _by_game(info)
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.games.step(self._actions)
        infos, dones = _by_game(info), terminated | truncated
        for each, is_truncated in zip(infos, truncated.tolist(), strict=True):
            each["TimeLimit.truncated"] = is_truncated
        if dones.any():
            last = observations
            observations, info = self.games.reset(options={"reset_mask": dones})
            fresh = _by_game(info)
            for index in numpy.flatnonzero(dones):
                infos[index]["terminal_observation"] = last[index]
                self.reset_infos[index] = fresh[index]
        return observations, rewards.astype(numpy.float32), dones, infos

    def close(self) -> None:
        self.games.close()

    def get_images(self) -> Sequence[NDArray[numpy.uint8]]:
        return [self.games.screen(index) for index in range(self.num_envs)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self.games, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """A method that takes the index of a game, such as `snapshot`, is given each index in turn."""
        method = getattr(self.games, method_name)
        if "index" not in inspect.signature(method).parameters:
            return [method(*args, **kwargs)] * len(list(self._get_indices(indices)))
        return [method(*args, index=index, **kwargs) for index in self._get_indices(indices)]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _by_game(info: dict[str, Any]) -> list[dict[str, Any]]:
    columns = (info[name].tolist() for name in ("frame", "score", "lives", "wave"))
    return [
        {"frame": frame, "score": score, "lives": lives, "wave": wave}
        for frame, score, lives, wave in zip(*columns, strict=True)
    ]
