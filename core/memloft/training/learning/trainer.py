"""The warm start, then RL, then held-out scores, for either method."""

import time
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, TypeVar

import torch
from accelerate import Accelerator
from accelerate.utils import gather_object, set_seed

from memloft.errors import ModelError
from memloft.models.llm import LLM
from memloft.training.environment import Environment, Rollout
from memloft.training.episodes import Episode
from memloft.training.learning import forks, objectives
from memloft.training.learning.checkpoint import Checkpoint
from memloft.training.learning.groups import Group, advantages
from memloft.training.learning.objectives import GroupObjective
from memloft.training.learning.players import Play
from memloft.training.learning.plots import plot
from memloft.training.learning.policy import Policy, Sample
from memloft.training.learning.sampler import Job, batches, run_jobs
from memloft.training.runs import CHECKPOINT, Run, Watch
from memloft.training.scoring import Scores

_Item = TypeVar("_Item")
_GRADIENT_NORM = 1.0
_RISING_SHARE = 0.1
# In scoring, so many episodes share a tree, and with it the reading of the system prompt.
_FAMILY = 3


class Trainer:
    """Each process plays its share of the episodes, and their gradients are summed."""

    def __init__(
        self, run: Run, environment: Environment, generator: LLM | None, watch: Watch | None
    ) -> None:
        self.run, self.settings, self.environment = run, run.settings, environment
        self._generator = generator
        # Held-out scores come from the labels, so that fooling an LLM judge does not raise them.
        self._scorer = type(environment)(environment.settings, embedder=environment.embedder)
        self.accelerator = Accelerator()
        self._watch = watch if self.accelerator.is_main_process else None
        path = run.folder / CHECKPOINT
        saved = Checkpoint.load(path) if path.exists() else None
        set_seed(self.settings.run.seed)
        self.policy = Policy.fresh(run.model, self.settings.model, self.accelerator.device)
        self.state = saved or Checkpoint(self.policy.weights())
        self.policy.set_weights(self.state.adapter)
        # No process may find a checkpoint that a faster one has only just written.
        self.accelerator.wait_for_everyone()

    def train(self) -> dict[str, Any] | None:
        """Goes on from the checkpoint, if any. The main process returns the report."""
        state, settings = self.state, self.settings
        if not state.rl and len(state.warm_start) < settings.warm_start.steps:
            state.reference, state.scores = None, {}
        if state.reference is None:
            self._phase("warm start", state.warm_start, settings.warm_start.steps, self._imitate)
            state.reference, state.optimizer = self.policy.weights(), None
        self._phase("RL", state.rl, settings.rl.steps, self._reinforce)
        self._save()
        report = self._report()
        is_main = self.accelerator.is_main_process
        if is_main:
            self.run.write_json("report.json", report)
        self.accelerator.end_training()
        return report if is_main else None

    def _phase(
        self,
        name: str,
        history: list[dict[str, float]],
        steps: int,
        take_step: Callable[[int, torch.optim.Optimizer], dict[str, float]],
    ) -> None:
        optimizer = torch.optim.AdamW(self.policy.adapter.values(), weight_decay=0)
        if self.state.optimizer:
            optimizer.load_state_dict(self.state.optimizer)
        while len(history) < steps:
            started = time.monotonic()
            figures = take_step(len(history), optimizer)
            history.append(figures | {"seconds": time.monotonic() - started})
            self.state.optimizer = optimizer.state_dict()
            if len(history) % self.settings.run.checkpoint_every == 0:
                self._save()
            if self._watch:
                self._watch(name, len(history), steps, history[-1])

    def _imitate(self, step: int, optimizer: torch.optim.Optimizer) -> dict[str, float]:
        settings, chat = self.settings.warm_start, self.policy.chat
        samples = [
            Sample(chat.prompt(each.messages, each.tools), chat.completion(each.reply))
            for episode in self._share(self.run.episodes("warm start", step, settings.episodes))
            for each in self.environment.demonstrate(episode).steps
        ]
        tokens = int(self._total(sum(len(each.completion) for each in samples)))
        terms = objectives.imitation(samples, tokens)
        loss = objectives.backward(self.policy, terms, self.settings.model.pack_tokens)
        rate = min((step + 1) / (_RISING_SHARE * settings.steps), 1 - step / settings.steps)
        norm = self._update(optimizer, settings.learning_rate * rate)
        return {"loss": self._total(loss), "gradient_norm": norm}

    def _reinforce(self, step: int, optimizer: torch.optim.Optimizer) -> dict[str, float]:
        settings = self.settings.rl
        episodes = self._share(self.run.episodes("rl", step, settings.episodes))
        explore = self._fork if settings.credit == "forks" else self._sample
        rollouts, groups = explore(episodes)
        scores = gather_object([each.scores for each in rollouts])
        means = {name: fmean(each[name] for each in scores) for name in scores[0]}
        useful = [group for group in groups if group.forks or group.anchored]
        return means | self._learn_from(useful, optimizer)

    def _fork(self, episodes: Sequence[Episode]) -> tuple[list[Rollout], list[Group]]:
        """The greedy rollouts, and the groups that their closest calls lead to."""
        detours, together = self.settings.rl.rollouts - 1, self.settings.model.parallel_rollouts
        greedy, groups = [], []
        for batch in batches([self._play(self.environment, each) for each in episodes], together):
            for played, found in forks.explore(self.policy, batch, detours, together):
                rollouts, samples = zip(*played, strict=True)
                greedy.append(rollouts[0])
                groups.append(Group(samples, pairs=self.environment.pairs(rollouts), forks=found))
        return greedy, groups

    def _sample(self, episodes: Sequence[Episode]) -> tuple[list[Rollout], list[Group]]:
        settings = self.settings.rl
        jobs = [
            Job(self._play(self.environment, episode), f"{episode.seed} rollout {number}", family)
            for family, episode in enumerate(episodes)
            for number in range(settings.rollouts)
        ]
        played = [
            each
            for batch in batches(jobs, self.settings.model.parallel_rollouts)
            for each in run_jobs(self.policy, batch, settings.temperature)
        ]
        groups = []
        for batch in batches(played, settings.rollouts):
            rollouts, samples = zip(*batch, strict=True)
            credit = advantages(samples, [rollout.reward for rollout in rollouts])
            groups.append(Group(samples, credit, self.environment.pairs(rollouts)))
        return [rollout for rollout, _ in played], groups

    def _learn_from(
        self, groups: Sequence[Group], optimizer: torch.optim.Optimizer
    ) -> dict[str, float]:
        settings, pack = self.settings.rl, self.settings.model.pack_tokens
        temperature = 1.0 if settings.credit == "forks" else settings.temperature
        samples = [sample for group in groups for sample in group.anchored]
        with self.policy.using(self.state.reference or self.policy.weights()):
            reference = objectives.score_samples(self.policy, samples, pack, temperature)
        steps = int(self._total(sum(len(group.credit) for group in groups)))
        pairs = int(self._total(sum(len(group.pairs) for group in groups)))
        useful = self._total(len(groups))
        objective = GroupObjective(settings, reference, steps, pairs)
        loss = norm = 0.0
        for _ in range(settings.updates if useful else 0):
            terms = objective.terms(groups)
            loss = objectives.backward(self.policy, terms, pack, temperature)
            norm = self._update(optimizer, settings.learning_rate)
        return {
            "loss": self._total(loss),
            "kl": self._total(objective.kl) / settings.updates,
            "gradient_norm": norm,
            "groups": useful,
            "pairs": pairs,
        }

    def _update(self, optimizer: torch.optim.Optimizer, learning_rate: float) -> float:
        """Processes make different numbers of passes, which rules out DistributedDataParallel."""
        parameters = list(self.policy.adapter.values())
        own = [torch.zeros_like(p) if p.grad is None else p.grad for p in parameters]
        summed = self.accelerator.reduce(torch.cat([each.flatten() for each in own]), "sum")
        for parameter, part in zip(parameters, summed.split([p.numel() for p in own]), strict=True):
            parameter.grad = part.view_as(parameter)
        norm = torch.nn.utils.clip_grad_norm_(parameters, _GRADIENT_NORM)
        if not norm.isfinite():
            raise ModelError("Training has diverged. Start again with a lower learning_rate.")
        optimizer.param_groups[0]["lr"] = learning_rate
        optimizer.step()
        optimizer.zero_grad()
        return float(norm)

    def _report(self) -> dict[str, Any]:
        state, episodes = self.state, self.run.held_out()
        report: dict[str, Any] = {
            "split": self.run.split,
            "processes": self.accelerator.num_processes,
            "models": {},
        }
        if episodes:
            with self.policy.using({name: 0 * each for name, each in state.adapter.items()}):
                models = {"base": self._score("base", episodes)}
            with self.policy.using(state.reference or state.adapter):
                models["warm start"] = self._score("warm start", episodes)
            if state.rl:
                models["RL"] = self._score(f"RL step {len(state.rl)}", episodes)
                gain = models["RL"].minus(models["warm start"])
                report["gain"] = {name: each._asdict() for name, each in gain.items()}
            report["models"] = {name: scores.to_dict() for name, scores in models.items()}
        return report | {"history": {"warm start": state.warm_start, "RL": state.rl}}

    def _score(self, model: str, episodes: Sequence[Episode]) -> Scores:
        key = f"{model}, {len(episodes)} of {self.run.split}"
        if key not in self.state.scores:
            own = self._share(list(enumerate(episodes)))
            rollouts: list[Rollout] = []
            for batch in batches(own, self.settings.model.parallel_rollouts):
                jobs = [
                    Job(self._play(self._scorer, episode), family=place // _FAMILY)
                    for place, (_, episode) in enumerate(batch)
                ]
                rollouts += [rollout for rollout, _ in run_jobs(self.policy, jobs, 0)]
                if self._watch:
                    self._watch(f"scoring {model}", len(rollouts), len(own), {})
            numbers = [number for number, _ in own]
            gathered = dict(gather_object(list(zip(numbers, rollouts, strict=True))))
            self.state.scores[key] = vars(Scores.of([gathered[n] for n in sorted(gathered)]))
            if self.accelerator.is_main_process:
                self.state.save(self.run.folder / CHECKPOINT)
        return Scores(**self.state.scores[key])

    def _play(self, environment: Environment, episode: Episode) -> Play[Rollout]:
        return lambda llm, frozen: environment.play(episode, llm, self._generator or frozen)

    def _save(self) -> None:
        state, run = self.state, self.run
        state.adapter = self.policy.weights()
        if self.accelerator.is_main_process:
            run.describe(warm=state.reference is not None, rl_has_begun=bool(state.rl))
            state.save(run.folder / CHECKPOINT)
            self.policy.save(run.folder)
            if state.reference is not None:
                title = f"{run.method} on {run.model}"
                plot(run.folder / "rewards.png", title, state.warm_start, state.rl)

    def _share(self, items: Sequence[_Item]) -> Sequence[_Item]:
        return items[self.accelerator.process_index :: self.accelerator.num_processes]

    def _total(self, value: float) -> float:
        return float(sum(gather_object([value])))
