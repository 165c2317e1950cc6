"""These need Stable-Baselines3 and OpenCV, which are large. Without them the whole file is skipped."""

import runpy
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import data_equivalence

pytest.importorskip("stable_baselines3")
pytest.importorskip("cv2")

from stable_baselines3 import PPO
from stable_baselines3.common.atari_wrappers import AtariWrapper
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack

from parlour_gym import ArcadeEnv
from parlour_gym.sb3 import ArcadeVecEnv


@pytest.mark.parametrize("options", [{"max_frames": 400}, {"episodic_life": True, "frame_skip": 20}])
def test_agrees_with_a_dummy_vector_of_single_environments(options):
    singles = [lambda: ArcadeEnv("asteroids", **options)] * 3
    with closing(ArcadeVecEnv("asteroids", 3, **options)) as native, closing(DummyVecEnv(singles)) as reference:
        native.seed(3)
        reference.seed(3)
        assert numpy.array_equal(native.reset(), reference.reset())
        endings = 0
        for actions in numpy.random.default_rng(1).integers(14, size=(250, 3)):
            step, expected = native.step(actions), reference.step(actions)
            assert data_equivalence((*step[:3], *step[3]), (*expected[:3], *expected[3]), exact=True)
            endings += step[2].sum()
        assert endings >= 6
        assert native.reset_infos == reference.reset_infos
        for method in ("snapshot", "get_action_meanings"):
            assert native.env_method(method, indices=[2, 0]) == reference.env_method(method, indices=[2, 0])


def test_a_cnn_policy_learns_from_stacked_images():
    with closing(VecFrameStack(ArcadeVecEnv("invaders", 2, observation="image"), 4)) as env:
        agent = PPO("CnnPolicy", env, n_steps=8, batch_size=16, n_epochs=1).learn(16)
        assert agent.observation_space.shape == (4, 84, 84)


@pytest.mark.parametrize(
    ("wrapper", "shape"), [(AtariWrapper, (84, 84, 1)), (gymnasium.wrappers.AtariPreprocessing, (84, 84))]
)
@pytest.mark.parametrize("game", ["Invaders", "Asteroids"])
def test_the_atari_wrappers_take_it_and_see_a_life_lost(wrapper, shape, game):
    with wrapper(
        gymnasium.make(f"parlour/{game}-v0", observation="rgb", frame_skip=1), terminal_on_life_loss=True
    ) as env:
        env.reset(seed=1)
        while not (step := env.step(2))[2]:
            pass
        assert (step[0].shape, step[0].any(), step[4]["lives"]) == (shape, True, 2)


def test_the_training_script_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(Path(__file__).parents[1] / "train.py"))["main"](1, stages=1)
    assert "8,192 steps" in capsys.readouterr().out
    assert PPO.load("invaders-ppo.zip").num_timesteps == 8192
