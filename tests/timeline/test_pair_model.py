import pytest

from memloft.errors import ModelError
from memloft.models.embedder import OnnxEmbedder
from memloft.replacement.pair_model import PairModel, worth_judging
from memloft.replacement.statement import Statement
from memloft.settings.groups import TimelineSettings

THRESHOLD = TimelineSettings().replace_threshold

CHANGES = [
    ("We deploy on Tuesdays.", "We moved the deploy to Thursdays."),
    ("I love coffee.", "I've gone off coffee."),
    ("I drive a Skoda.", "Sold the Skoda last week."),
    ("The project uses Flask.", "We rewrote the project in FastAPI and dropped Flask."),
]
LOOK_ALIKES = [
    ("We deploy on Tuesdays.", "We moved the retro to Thursdays."),
    ("I love coffee.", "My brother has gone off coffee."),
    ("I play chess.", "I play the cello."),
    ("I went to Rome in May.", "I went to Oslo in June."),
]


def statements(pairs):
    return [(Statement(earlier), Statement(later)) for earlier, later in pairs]


def passes_the_gate(earlier, later):
    first, second = OnnxEmbedder().embed([earlier.text, later.text])
    return worth_judging(earlier, later, float(first @ second))


def test_everyday_changes_pass_the_gate_and_the_threshold():
    assert all(passes_the_gate(*pair) for pair in statements(CHANGES))
    assert min(PairModel().probabilities(statements(CHANGES))) >= THRESHOLD


def test_look_alikes_score_low():
    assert max(PairModel().probabilities(statements(LOOK_ALIKES))) < 0.5


def test_a_score_does_not_depend_on_the_other_pairs():
    pairs = statements([*CHANGES, ("word " * 500, ""), *LOOK_ALIKES, CHANGES[0]])
    model = PairModel()

    alone = [model.probabilities([pair])[0] for pair in pairs]

    assert model.probabilities(pairs) == pytest.approx(alone, abs=1e-4)


def test_rounded_scores_are_close_to_exact_ones(monkeypatch):
    def scores(rounded):
        monkeypatch.setattr("memloft.replacement.pair_model.rounding_is_faster", lambda: rounded)
        return PairModel().probabilities(statements([*CHANGES, *LOOK_ALIKES]))

    rounded, exact = scores(True), scores(False)

    assert rounded != exact
    assert rounded == pytest.approx(exact, abs=0.01)


def test_a_speaker_is_matched_with_their_name():
    earlier = Statement("I drive a Skoda.", "Mira")
    pairs = [(earlier, Statement(f"{name} drives a Volvo now.")) for name in ("Mira", "Jon")]

    same, other = PairModel().probabilities(pairs)

    assert same > 0.5 > other


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (Statement("I drive a Skoda."), Statement("The invoice is due on Friday.")),
        (Statement("I drive a Skoda."), Statement("Should I sell the Skoda?")),
        (Statement("I drive a Skoda.", "Mira"), Statement("I sold my Skoda.", "Jon")),
        (
            Statement("I'm so excited about this painting, it really inspires me!"),
            Statement("Painting always makes me feel great."),
        ),
    ],
)
def test_the_gate_stops_other_topics_questions_other_speakers_and_small_talk(earlier, later):
    assert not passes_the_gate(earlier, later)


@pytest.mark.parametrize(
    ("earlier", "later", "judged"),
    [
        ("I'm using Django.", "I'm using Celery 5.3.", False),
        ("I'm using Django.", "I'm using Rails now.", True),
        ("We're using Jest for tests.", "We're using Vitest for tests.", True),
        ("I missed a rehearsal in May.", "I've never missed a rehearsal.", False),
        ("I think the fault is in the router.", "The fault is in the modem, not the router.", True),
        ("I'm planning to get Mum a lamp.", "Forget the lamp, Mum's getting a rug.", True),
    ],
)
def test_the_gate_tells_news_from_one_more_remark(earlier, later, judged):
    assert passes_the_gate(Statement(earlier), Statement(later)) is judged


def test_missing_base_weights_are_a_model_error(monkeypatch, tmp_path):
    def offline(model, file):
        raise OSError("no network")

    monkeypatch.setattr("memloft.replacement.pair_model.fetch", offline)
    # A path of its own, since a loaded model is shared within the process.
    model = PairModel(tmp_path)

    assert model.probabilities([]) == []
    with pytest.raises(ModelError, match=r"pair model.*no network"):
        model.probabilities(statements(CHANGES))
