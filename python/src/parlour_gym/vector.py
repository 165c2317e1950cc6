"""Many games in one process, as a `gymnasium.vector.VectorEnv`."""

from collections.abc import Sequence
from typing import Any

import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from parlour_gym.command import Option
from parlour_gym.game import Observation, ServedGame
from parlour_gym.server import Reply

Array = NDArray[Any]


class ArcadeVectorEnv(ServedGame, VectorEnv[Observation, Array, Array]):
    """A game that has ended starts again on its next step, which ignores its action."""

    metadata = {"render_modes": ["rgb_array"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, game: str, num_envs: int = 1, render_mode: str | None = None, **options: Option) -> None:
        super().__init__(game, render_mode, {**options, "batch": num_envs})
        self.num_envs = num_envs
        self.single_observation_space = self._box
        self.single_action_space = self._actions
        self.observation_space = batch_space(self._box, num_envs)
        self.action_space = batch_space(self._actions, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` gets `seed + i`, or `seed[i]`. With `options={"reset_mask": mask}`, only those games start."""
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        mask = (options or {}).get("reset_mask", [True] * self.num_envs)
        if not len(seeds) == len(mask) == self.num_envs:
            raise ValueError(f"A list of seeds, or a reset_mask, needs one item for each of the {self.num_envs} games.")
        games = numpy.flatnonzero(mask).tolist()
        chosen = [self._seed_for(seeds[game], self.np_random) for game in games]
        reply, payload = self._server.ask("reset", games=games, seeds=chosen)
        self._is_seeded = True
        return self._observations(payload), self._info(reply)

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        reply, payload = self._server.ask("step", actions=numpy.asarray(actions).tolist())
        rewards = numpy.array(reply["rewards"], numpy.float64)
        terminated, truncated = numpy.array(reply["terminated"]), numpy.array(reply["truncated"])
        return self._observations(payload), rewards, terminated, truncated, self._info(reply)

    def restore(self, snapshot: bytes, index: int = 0) -> tuple[Observation, dict[str, Any]]:
        """Makes one game carry on from a snapshot."""
        reply, payload = self._server.restore(snapshot, index)
        return self._observations(payload), self._info(reply)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self.screen(index) for index in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self._server.close()

    def _info(self, reply: Reply) -> dict[str, Any]:
        """Gymnasium pairs each key with a mask of the games that have it."""
        info = {name: numpy.array(values) for name, values in reply["info"].items()}
        return info | {f"_{name}": numpy.ones(self.num_envs, bool) for name in info}
