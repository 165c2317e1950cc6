"""Invaders as a Gymnasium environment, over `parlour invaders serve`.

Run this file for one episode by a random agent. Set PARLOUR if the command is not on the PATH,
for example to "node dist/cli/parlour.js".
"""

import base64
import json
import os
import shlex
import shutil
import subprocess

import gymnasium
import numpy

FRAMES_PER_SECOND = 59.54
SWITCHES = ("practice", "auto_fire")


class InvadersEnv(gymnasium.Env):
    """Keyword options are the flags of `invaders serve`: InvadersEnv(observation="pixels", auto_fire=True)."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}

    def __init__(self, render_mode=None, **options):
        if render_mode not in (None, "rgb_array"):
            raise ValueError('render_mode is "rgb_array" or None. For a window, wrap it in HumanRendering.')
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": FRAMES_PER_SECOND / (options.get("frame_skip") or 4)}
        program, *words = shlex.split(os.environ.get("PARLOUR", "parlour"))
        command = [shutil.which(program) or program, *words, "invaders", "serve", *_flags(options)]
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        greeting, _ = self._reply()
        space = greeting["observation"]
        self.observation_space = gymnasium.spaces.Box(space["low"], space["high"], space["shape"], space["dtype"])
        self.action_space = gymnasium.spaces.Discrete(len(greeting["actions"]))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        # A seed reaches the game as it is, so that Python and JavaScript play the same episode with it.
        if seed is None or seed >= 2**53:
            seed = int(self.np_random.integers(2**53))
        reply, payload = self._ask(command="reset", seed=seed)
        return self._observation(payload), reply["info"]

    def step(self, action):
        reply, payload = self._ask(command="step", action=numpy.asarray(action).item())
        return self._observation(payload), reply["reward"], reply["terminated"], reply["truncated"], reply["info"]

    def render(self):
        if self.render_mode != "rgb_array":
            return None
        _, payload = self._ask(command="render")
        return numpy.frombuffer(payload, numpy.uint8).reshape(256, 224, 1).repeat(3, axis=2)

    def snapshot(self):
        return self._ask(command="snapshot")[1]

    def restore(self, snapshot):
        reply, payload = self._ask(command="restore", snapshot=base64.b64encode(snapshot).decode())
        return self._observation(payload), reply["info"]

    def save_replay(self, path):
        _, payload = self._ask(command="replay")
        with open(path, "wb") as file:
            file.write(payload)

    def close(self):
        # Closing the pipe is not enough: a forked worker may hold it open.
        if self._server.returncode is None:
            self._server.communicate(b'{"command": "close"}\n')

    def _ask(self, **request):
        self._server.stdin.write(json.dumps(request).encode() + b"\n")
        self._server.stdin.flush()
        return self._reply()

    def _reply(self):
        line = self._server.stdout.readline()
        if not line:
            raise RuntimeError(f"parlour stopped with status {self._server.wait()}. Its message is above.")
        reply = json.loads(line)
        if "problems" in reply:
            raise ValueError(reply["problems"][0]["message"])
        return reply, self._server.stdout.read(reply["bytes"])

    def _observation(self, payload):
        space = self.observation_space
        return numpy.frombuffer(payload, space.dtype).reshape(space.shape).copy()


def _flags(options):
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name in SWITCHES:
            if value:
                yield flag
        elif value is not None:
            # Leaving out sticky_actions=False would give the default, which is on.
            yield f"{flag}={0 if value is False else value}"


gymnasium.register("parlour/Invaders-v0", entry_point=InvadersEnv)

if __name__ == "__main__":
    with gymnasium.make("parlour/Invaders-v0") as env:
        env.reset(seed=1)
        env.action_space.seed(1)
        terminated = truncated = False
        while not (terminated or truncated):
            _, _, terminated, truncated, info = env.step(env.action_space.sample())
        print(f"A random agent scored {info['score']} in {info['frame']} frames.")
