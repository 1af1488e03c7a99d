import pytest
import torch
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

from memloft.training import TrainingSettings
from memloft.training.learning.policy import Policy


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The folder of a random model with SmolLM2's tokenizer."""
    folder = tmp_path_factory.mktemp("tiny")
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=48,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.3,
    )
    torch.manual_seed(0)
    LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def _shared_policy(tiny_model):
    return Policy.fresh(
        tiny_model, TrainingSettings(model={"lora_layers": 1}).model, torch.device("cpu")
    )


@pytest.fixture
def policy(_shared_policy):
    """Its adapter has random weights, so that it makes a difference."""
    torch.manual_seed(1)
    weights = _shared_policy.weights()
    _shared_policy.set_weights({n: 0.05 * torch.randn_like(w) for n, w in weights.items()})
    _shared_policy.model.zero_grad()
    return _shared_policy
