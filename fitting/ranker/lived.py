"""Asks from model-written lives, and from the associations that their model was not trained on."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from fitting.association.pairs import Association, read_associations
from fitting.labelled import read_lives
from fitting.ranker.cases import FOLDS, START, UNRELATED, Ask
from memloft import Loft, Message
from memloft.evaluation.life_data import Life, Probe

FOLDER = Path(__file__).with_name("lives")
LIVES, YOUNG_LIVES, ASSOCIATIONS = "lives", "young lives", "associations"
_WEIGHT_OF_A_PROBE, _WEIGHT_OF_A_CUE = 0.35, 0.35
_SMALL_MEMORIES = 80
_YOUNG_TURNS, _YOUNG_PROBES = (2, 5, 12), 8
_TURNS_OF_TALK, _TURNS_PER_SESSION = 300, 20


def probed_lives() -> list[Life]:
    return [Life.model_validate_json(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))]


def probes(loft: Loft) -> Iterator[Ask]:
    for number, life in enumerate(probed_lives()):
        for turn in life.turns:
            memory = loft.memory(life.id, space=turn.space)
            memory.observe([turn.to_message()], session=turn.session)
        loft.memory(life.id).consolidate()
        for probe in life.probes:
            yield _ask(life, number % FOLDS, probe)


def young_probes(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    """A few turns of each life. In so small a memory, even the best match is often noise."""
    for number, life in enumerate(probed_lives()):
        said = [turn.id for turn in life.turns if turn.is_from("user")]
        for size in _YOUNG_TURNS:
            user, asked = f"{life.id}, {size} turns", chance.sample(life.probes, _YOUNG_PROBES)
            held = {*asked[0].need, *asked[1].need, *chance.sample(said, size)}
            for turn in (turn for turn in life.turns if turn.id in held):
                memory = loft.memory(user, space=turn.space)
                memory.observe([turn.to_message()], session=turn.session)
            for ask in (_ask(life, number % FOLDS, probe) for probe in asked):
                evidence, never = ask.evidence & held, ask.never & held
                yield replace(ask, group=YOUNG_LIVES, users=(user,), evidence=evidence, never=never)


def _ask(life: Life, fold: int, probe: Probe) -> Ask:
    related = {*probe.need, *probe.fine}
    related |= {b.id for a, b in pairwise(life.turns) if a.id in related and b.is_from("assistant")}
    return Ask(
        LIVES if related else f"{UNRELATED}, in a life",
        fold,
        (life.id,),
        probe.text,
        frozenset(probe.need),
        _WEIGHT_OF_A_PROBE,
        fine=frozenset(related),
        never=frozenset(probe.never),
        space=probe.space,
        now=life.now,
    )


def associations(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    """Each memory has many such statements amid other talk, so that their style tells little."""
    held_out = [each for each in read_associations() if each.held_out]
    chance.shuffle(held_out)
    talk = [t.text for life in read_lives() if life.file.startswith("friends") for t in life.turns]
    for fold in range(FOLDS):
        user, own = f"associations {fold}", held_out[fold::FOLDS]
        first = chance.randrange(len(talk) - _TURNS_OF_TALK)
        texts = talk[first : first + _TURNS_OF_TALK]
        for each in own:
            texts.insert(chance.randrange(len(texts)), each.statement)
        for start in range(0, len(texts), _TURNS_PER_SESSION):
            at, said = START + timedelta(days=start), texts[start : start + _TURNS_PER_SESSION]
            loft.memory(user).observe([Message("user", t, at=at) for t in said], session=str(start))
        for each in own:
            group = f"{ASSOCIATIONS}: {'tasks' if each.is_task else 'remarks'}"
            for cue in each.cues[:2]:
                yield Ask(group, fold, (user,), cue, frozenset([each.statement]), _WEIGHT_OF_A_CUE)


def common_requests(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    """A few notes, of which at most one bears on the request, so that no taste wins by default.

    The association knows most of these, as it would know a user's commonest requests.
    """
    every = read_associations()
    kinds: list[list[Association]] = []
    for each in (each for each in every if each.is_common):
        if not (kinds and {cue for one in kinds[-1] for cue in one.cues} & set(each.cues)):
            kinds.append([])
        kinds[-1].append(each)
    others = [each.statement for each in every if each.held_out and len(each.statement) < 40]
    for number in range(_SMALL_MEMORIES):
        user, own = f"common {number}", [chance.choice(kind) for kind in kinds]
        held = chance.sample(own, chance.randint(1, 4))
        for text in [*(each.statement for each in held), *chance.sample(others, number % 5)]:
            loft.memory(user).add(text, at=START)
        for each in own:
            evidence = frozenset([each.statement] if each in held else [])
            if evidence or chance.random() < 0.4:
                cue = chance.choice(each.cues)
                yield Ask("common requests", number % FOLDS, (user,), cue, evidence)
