"""Asks from model-written lives, and from the associations that their model was not trained on."""

import random
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from fitting.association.pairs import read_associations
from fitting.labelled import read_lives
from fitting.ranker.cases import FOLDS, START, UNRELATED, Ask
from memloft import Loft, Message
from memloft.evaluation.life_data import Life

FOLDER = Path(__file__).with_name("lives")
LIVES, ASSOCIATIONS = "lives", "associations"
_WEIGHT_OF_A_PROBE, _WEIGHT_OF_A_CUE = 0.7, 0.35
_TURNS_OF_TALK, _TURNS_PER_SESSION = 300, 20


def probes(loft: Loft) -> Iterator[Ask]:
    for number, path in enumerate(sorted(FOLDER.glob("*.json"))):
        life = Life.model_validate_json(path.read_bytes())
        for turn in life.turns:
            memory = loft.memory(life.id, space=turn.space)
            memory.observe([turn.to_message()], session=turn.session)
        loft.memory(life.id).consolidate()
        for probe in life.probes:
            related = {*probe.need, *probe.fine}
            related |= {
                b.id for a, b in pairwise(life.turns) if a.id in related and b.is_from("assistant")
            }
            yield Ask(
                LIVES if related else f"{UNRELATED}, in a life",
                number % FOLDS,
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
