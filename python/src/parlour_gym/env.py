"""One game as a `gymnasium.Env`."""

from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray

from parlour_gym.command import Option
from parlour_gym.game import Observation, ServedGame
from parlour_gym.server import Reply


class ArcadeEnv(ServedGame, gymnasium.Env[Observation, Any]):
    """Such as `ArcadeEnv("invaders", observation="image", auto_fire=True)`."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Option) -> None:
        super().__init__(game, render_mode, options)
        self.observation_space = self._box
        self.action_space = self._actions
        self._lives = 0

    @property
    def ale(self) -> "AleInterface":
        return AleInterface(self)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        reply, payload = self._server.ask("reset", seed=self._seed_for(seed, self.np_random))
        self._is_seeded = True
        return self._see(reply, payload)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reply, payload = self._server.ask("step", action=numpy.asarray(action).item())
        observation, info = self._see(reply, payload)
        return observation, float(reply["reward"]), reply["terminated"], reply["truncated"], info

    def restore(self, snapshot: bytes) -> tuple[Observation, dict[str, Any]]:
        """Carries on from a snapshot, from any process."""
        seen = self._see(*self._server.restore(snapshot))
        self._is_seeded = True
        return seen

    def render(self) -> Any:
        return self.screen() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._server.close()

    def _see(self, reply: Reply, payload: bytes) -> tuple[Observation, dict[str, Any]]:
        self._lives = reply["info"]["lives"]
        return self._observations(payload)[0], reply["info"]


class AleInterface:
    """The three calls that the Atari wrappers of Gymnasium and Stable-Baselines3 make on their emulator."""

    def __init__(self, env: ArcadeEnv) -> None:
        self._env = env

    def lives(self) -> int:
        return self._env._lives

    def getScreenRGB(self, into: NDArray[numpy.uint8]) -> None:
        into[...] = self._env.screen()

    def getScreenGrayscale(self, into: NDArray[numpy.uint8]) -> None:
        into[...] = self._env.screen()[..., 0]
