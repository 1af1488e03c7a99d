import pytest
import torch

from memloft import Message
from memloft.training import Rollout, TrainingSettings
from memloft.training.learning import objectives
from memloft.training.learning.forks import Doubt, Fork, explore
from memloft.training.learning.groups import Group
from memloft.training.learning.policy import Sample
from memloft.training.learning.sampler import Job, run_jobs
from memloft.training.learning.tree import Growth, Tree, read


def talk(words, reward):
    """Two rounds, of which the second sees the first."""

    def play(llm, frozen):
        messages = [Message("user", words)]
        for _ in range(2):
            messages.append(llm.complete(messages, max_tokens=3).message)
        return Rollout([], {"reward": reward(messages[-1].content)})

    return play


def likeliest(policy, context):
    tree = Tree()
    tree.add(context)
    with torch.no_grad():
        return policy.logits(read(policy.decoder, [Growth(tree)])[-1]).argmax().item()


def test_a_detour_differs_from_the_greedy_rollout_in_one_choice(policy):
    plays = [talk(words, len) for words in ("Hello", "Good night")]

    explored = explore(policy, plays, detours=4, together=3)

    for play, (played, _) in zip(plays, explored, strict=True):
        (_, greedy), *detours = played
        assert greedy == run_jobs(policy, [Job(play)], temperature=0)[0][1]
        assert len({tuple(samples) for _, samples in played}) == 5
        for _, samples in detours:
            steps = [(each, n) for each in samples for n in range(len(each.completion))]
            contexts = [
                (each.prompt + each.completion[:n], each.completion[n]) for each, n in steps
            ]
            assert sum(likeliest(policy, seen) != token for seen, token in contexts) == 1


def test_choices_that_earn_the_same_teach_nothing(policy):
    ((played, forks),) = explore(policy, [talk("Hello", lambda text: 1)], detours=3, together=4)

    assert (len(played), forks) == (4, [])


@pytest.mark.parametrize(
    ("gain", "lead", "better"), [(0.1, 4, 2), (-0.1, 1, 1), (-0.1, 4, None), (0.002, 4, None)]
)
def test_a_fork_is_kept_unless_it_is_slight_or_already_settled(gain, lead, better):
    fork = Doubt((9,), place=0, chosen=1, rival=2, lead=lead).settle(gain)

    assert fork == (better and Fork(Sample((9,), (better,)), Sample((9,), (3 - better,)), 0.1))


def test_forks_lead_a_greedy_model_to_a_reply_that_it_would_not_have_given(policy):
    def reply():
        return run_jobs(policy, [Job(lambda llm, _: ask(llm))], temperature=0)[0][0]

    def ask(llm):
        return llm.complete([Message("user", "Hello")], max_tokens=1).text

    def play(llm, frozen):
        return Rollout([], {"reward": float(ask(llm) != usual)})

    usual = reply()
    optimizer = torch.optim.AdamW(policy.adapter.values(), lr=1e-2)
    objective = objectives.GroupObjective(TrainingSettings().rl, {}, steps=0, pairs=0)
    for _ in range(3):
        ((_, forks),) = explore(policy, [play], detours=2, together=3)
        objectives.backward(policy, objective.terms([Group([], forks=forks)]), 100)
        optimizer.step()
        optimizer.zero_grad()

    assert reply() != usual
