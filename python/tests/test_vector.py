import pickle
from contextlib import closing

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from parlour_gym import ArcadeVectorEnv


@pytest.mark.parametrize("game", ["Invaders", "Asteroids"])
@pytest.mark.parametrize("options", [{"max_frames": 400}, {"episodic_life": True, "frame_skip": 20}])
def test_agrees_with_a_sync_vector_of_single_environments(game, options):
    name = f"parlour/{game}-v0"
    with (
        closing(gymnasium.make_vec(name, 3, **options)) as native,
        closing(gymnasium.make_vec(name, 3, "sync", **options)) as reference,
    ):
        assert isinstance(native, ArcadeVectorEnv)
        assert (native.observation_space, native.action_space) == (reference.observation_space, reference.action_space)
        assert data_equivalence(native.reset(seed=7), reference.reset(seed=7), exact=True)
        native.action_space.seed(1)
        endings = 0
        for _ in range(250):
            actions = native.action_space.sample()
            step = native.step(actions)
            assert data_equivalence(step, reference.step(actions), exact=True)
            endings += (step[2] | step[3]).sum()
        assert endings >= 6


def test_resets_some_games_and_takes_a_seed_for_each():
    with closing(ArcadeVectorEnv("asteroids", 3)) as games:
        first, _ = games.reset(seed=[5, 6, 5])
        moved = games.step(numpy.array([2, 2, 2]))[0]
        again, _ = games.reset(seed=5, options={"reset_mask": numpy.array([False, True, False])})
        assert first[0].tolist() == first[2].tolist()
        assert again.tolist() == [moved[0].tolist(), first[1].tolist(), moved[2].tolist()]
        with pytest.raises(ValueError, match="each of the 3 games"):
            games.reset(seed=[1])


def test_pickles_and_renders_every_game():
    with closing(ArcadeVectorEnv("asteroids", 2, "rgb_array", observation="rgb")) as games:
        games.reset(seed=1)
        with closing(pickle.loads(pickle.dumps(games))) as twin:
            step = twin.step(numpy.array([1, 2]))
            assert data_equivalence(step, games.step(numpy.array([1, 2])), exact=True)
            assert numpy.array_equal(twin.render(), step[0])


def test_works_under_the_wrapper_for_episode_statistics():
    with closing(RecordEpisodeStatistics(ArcadeVectorEnv("invaders", 2, auto_fire=True))) as games:
        games.reset(seed=1)
        while "episode" not in (info := games.step(numpy.array([1, 4]))[4]):
            pass
        ended = info["_episode"]
        assert info["episode"]["r"][ended].tolist() == info["score"][ended].tolist()
