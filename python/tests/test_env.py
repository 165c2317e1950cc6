import copy
import json
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

from parlour_gym import ArcadeEnv
from parlour_gym.command import serve_command, split_command

CHECKOUT = Path(__file__).parents[2]
SHAPES = {
    "Invaders": {"state": (78,), "grid": (32, 28), "pixels": (256, 224), "image": (84, 84, 1), "rgb": (256, 224, 3)},
    "Asteroids": {"state": (179,), "grid": (24, 32), "pixels": (192, 256), "image": (84, 84, 1), "rgb": (192, 256, 3)},
}


def played(env, steps):
    return [(observation.tolist(), *rest) for observation, *rest in (env.step(step % 5) for step in range(steps))]


@pytest.mark.parametrize("game", SHAPES)
@pytest.mark.parametrize("kind", SHAPES["Invaders"])
def test_passes_check_env(game, kind):
    with gymnasium.make(f"parlour/{game}-v0", observation=kind) as env:
        check_env(env.unwrapped)
        assert env.observation_space.shape == SHAPES[game][kind]


def test_plays_the_episode_that_the_example_file_plays(monkeypatch):
    monkeypatch.setenv("PARLOUR", f"node '{serve_command('invaders', {})[1]}'")
    monkeypatch.syspath_prepend(CHECKOUT / "examples" / "invaders")
    monkeypatch.setattr(gymnasium, "register", lambda *args, **kwargs: None)
    from invaders_env import InvadersEnv

    with InvadersEnv(sticky_actions=0.1) as old, ArcadeEnv("invaders", sticky_actions=0.1) as new:
        old.reset(seed=9)
        new.reset(seed=9)
        assert played(new, 200) == played(old, 200)


def test_has_bounds_for_each_field_and_names_for_actions():
    with ArcadeEnv("invaders") as invaders, ArcadeEnv("asteroids") as asteroids:
        space, at = invaders.observation_space, invaders.state_index
        assert [(space.low[at[name]], space.high[at[name]]) for name in ("rackHeading", "alive")] == [(-1, 1), (0, 55)]
        assert invaders.get_action_meanings() == ["NOOP", "FIRE", "RIGHT", "LEFT", "RIGHTFIRE", "LEFTFIRE"]
        assert asteroids.get_action_meanings()[2::3] == ["UP", "DOWN", "UPFIRE", "DOWNFIRE"]


def test_episodic_life_carries_on_with_the_same_game():
    with ArcadeEnv("asteroids", episodic_life=True) as env:
        env.reset(seed=1)
        while not (step := env.step(2))[2]:
            pass
        assert step[4]["lives"] == 2
        assert env.reset()[1] == step[4]


def test_unseeded_environments_differ():
    with ArcadeEnv("asteroids") as first, ArcadeEnv("asteroids") as second:
        assert not numpy.array_equal(first.reset()[0], second.reset()[0])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_carries_on_from_the_same_moment(clone):
    with gymnasium.make("parlour/Asteroids-v0", frame_skip=3) as env:
        env.reset(seed=4)
        played(env, 50)
        with clone(env) as twin:
            assert played(twin, 50) == played(env, 50)
            assert twin.reset()[0].tolist() == env.reset()[0].tolist()


def test_its_spec_survives_json():
    with gymnasium.make("parlour/Invaders-v0", observation="grid") as env:
        with gymnasium.make(EnvSpec.from_json(env.spec.to_json())) as twin:
            assert twin.observation_space == env.observation_space
        assert json.loads(env.spec.to_json())["kwargs"] == {"game": "invaders", "observation": "grid"}


def test_saves_a_replay_that_the_command_checks(tmp_path):
    with ArcadeEnv("asteroids") as env:
        env.reset(seed=2)
        info = played(env, 150)[-1][4]
        env.save_replay(tmp_path / "a.replay")
    command = [*serve_command("asteroids", {})[:-1], "replay", tmp_path / "a.replay", "--json"]
    assert json.loads(subprocess.check_output(command)).items() >= info.items()


def test_says_what_is_wrong():
    with pytest.raises(ValueError, match=r"--frameskip[\s\S]*Did you mean --frame-skip"):
        ArcadeEnv("invaders", frameskip=1)
    with ArcadeEnv("invaders") as env:
        env.reset()
        with pytest.raises(ValueError, match=r"from 0 to 5, not 2\.7"):
            env.step(2.7)
        env.step(1)
    with pytest.raises(RuntimeError, match="closed"):
        env.step(1)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs interval timers.")
def test_an_interruption_at_any_moment_leaves_replies_matched_to_requests():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with ArcadeEnv("invaders", observation="rgb", practice=True, frame_skip=1) as env:
        expected = env.reset(seed=1)
        for microseconds in range(20, 3000, 30):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                while True:
                    env.step(2)
            observation, info = env.reset(seed=1)
            assert info == expected[1] and numpy.array_equal(observation, expected[0])
    signal.signal(signal.SIGALRM, previous)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups.")
def test_the_game_outlives_ctrl_c_in_a_terminal():
    script = """
import os, signal, time, parlour_gym
signal.signal(signal.SIGINT, signal.default_int_handler)
with parlour_gym.ArcadeEnv("invaders", random_start=0) as env:
    env.reset()
    try:
        os.killpg(0, signal.SIGINT)
        time.sleep(60)
    except KeyboardInterrupt:
        time.sleep(0.2)
        print(env.step(0)[4]["frame"])
"""
    assert subprocess.check_output([sys.executable, "-c", script], start_new_session=True).strip() == b"133"


def test_reads_windows_paths_and_paths_with_spaces(tmp_path, monkeypatch):
    words = split_command(r'"C:\Program Files\nodejs\node.exe" C:\src\#1\parlour.js')
    assert words == [r"C:\Program Files\nodejs\node.exe", r"C:\src\#1\parlour.js"]
    script = tmp_path / "my games" / "parlour.js"
    script.parent.mkdir()
    script.touch()
    monkeypatch.setenv("PARLOUR", os.fspath(script))
    assert serve_command("invaders", {"practice": True})[1:] == [os.fspath(script), "invaders", "serve", "--practice"]
