"""What a single environment and a vector of them have in common."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from parlour_gym.command import Option
from parlour_gym.server import Server

Observation = NDArray[Any]

# JavaScript's whole numbers end here.
_SEEDS = 2**53
_DEFAULT_FRAME_SKIP = 4


class ServedGame:
    """Keyword options are the flags of `serve`, in snake case."""

    render_mode: str | None
    metadata: dict[str, Any]

    def __init__(self, game: str, render_mode: str | None, options: Mapping[str, Option]) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError('render_mode is "rgb_array" or None. For a window, wrap it in HumanRendering.')
        self.render_mode = render_mode
        self._server = Server(game, options)
        self._is_seeded = False
        # Gymnasium's AtariPreprocessing reads this.
        self._frameskip = int(options.get("frame_skip") or _DEFAULT_FRAME_SKIP)
        greeting = self._server.greeting
        self.metadata = {**self.metadata, "render_fps": greeting["screen"]["framesPerSecond"] / self._frameskip}
        #: Where each field of a state observation is, or starts.
        self.state_index: dict[str, int] = greeting["stateIndex"]

        form = greeting["observation"]
        bounds = greeting["stateBounds"] if len(form["shape"]) == 1 else form
        low, high = (numpy.full(form["shape"], bounds[end], form["dtype"]) for end in ("low", "high"))
        self._box = spaces.Box(low, high, dtype=form["dtype"])
        self._actions: spaces.Space[Any] = spaces.Discrete(len(greeting["actions"]))

    def get_action_meanings(self) -> list[str]:
        """In the words of the Arcade Learning Environment, where UP is thrust and DOWN is hyperspace."""
        names: list[str] = self._server.greeting["actions"]
        return [name.replace("THRUST", "UP").replace("HYPERSPACE", "DOWN").replace("_", "") for name in names]

    def snapshot(self, index: int = 0) -> bytes:
        """A game, with its generator, its last action and its options."""
        return self._server.snapshot(index)

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Writes a game so far as a `.replay` file, to watch in the terminal or the app."""
        Path(path).write_bytes(self._server.ask("replay", game=index)[1])

    def screen(self, index: int = 0) -> NDArray[numpy.uint8]:
        """A game's screen, as rows of pixels in three equal channels."""
        size = self._server.greeting["screen"]
        pixels = numpy.frombuffer(self._server.ask("render", game=index)[1], numpy.uint8)
        return pixels.reshape(size["height"], size["width"], 1).repeat(3, axis=2)

    def _seed_for(self, seed: int | None, generator: numpy.random.Generator) -> int | None:
        """A seed reaches a game as it is, so that Python and JavaScript play the same episodes with it.

        Without one the game's own generator carries on, except at the first reset, where it has yet to be seeded.
        """
        if seed is None:
            return None if self._is_seeded else int(generator.integers(_SEEDS))
        return int(seed) if seed < _SEEDS else int(numpy.random.default_rng(seed).integers(_SEEDS))

    def _observations(self, payload: bytes) -> Observation:
        return numpy.frombuffer(payload, self._box.dtype).reshape(-1, *self._box.shape).copy()
