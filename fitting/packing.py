"""Writes a trained network as `memloft.models.tuned` reads it: a graph, and changes to a base."""

import json
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

from memloft.models.tuned import WORDS, Source, in_steps

_SMALLEST_MATRIX = 384 * 384


class Base(NamedTuple):
    """A public model's file. Each of its matrices has a column for each output."""

    path: str
    words: Source
    matrices: list[Source]

    def word_vectors(self) -> NDArray[np.float32]:
        return self.words.rows(self.path, range(self.words.shape[0]))


def onnx_base(path: str) -> Base:
    content = Path(path).read_bytes()
    tensors = {each.name: each for each in onnx.load(path).graph.initializer}
    values = {name: numpy_helper.to_array(each) for name, each in tensors.items()}

    def source(name: str) -> Source:
        return Source(
            content.index(tensors[name].raw_data), values[name].dtype.name, values[name].shape
        )

    words = "embeddings.word_embeddings.weight"
    zero, scale = (float(values[f"{words}_{part}"]) for part in ("zero_point", "scale"))
    return Base(
        path,
        source(f"{words}_quantized")._replace(zero=zero, scale=scale),
        [source(name) for name in tensors if "MatMul" in name and name.endswith("_quantized")],
    )


def safetensors_base(path: str) -> Base:
    with Path(path).open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    sources = {
        name: Source(8 + size + tensor["data_offsets"][0], "float32", tensor["shape"], True)
        for name, tensor in header.items()
        if tensor.get("dtype") == "F32" and len(tensor["shape"]) == 2
    }
    words = next(each for name, each in sources.items() if "word_embeddings" in name)
    return Base(path, words, [each for name, each in sources.items() if "embeddings" not in name])


def pack(network: torch.nn.Module, base: Base, probes: Sequence[list[int]], output: Path) -> None:
    """The network's own outputs for `probes` go in too, for the tests to compare with."""
    model = _in_int8(network)
    candidates = [(source, source.read(base.path)) for source in base.matrices]
    sources, arrays = [(WORDS, base.words)], dict[str, Any]()
    for tensor in model.graph.initializer:
        tuned = numpy_helper.to_array(tensor)
        if tuned.dtype != np.int8 or tuned.size < _SMALLEST_MATRIX:
            continue
        # An export names a matrix anew, so its origin is the one that it most resembles.
        alike = [each for each in candidates if each[1].shape == tuned.shape]
        source, matrix = max(alike, key=lambda each: _likeness(each[1], tuned))
        wide = matrix.astype(np.float32)
        gain = ((wide * tuned).sum(0) / np.maximum((wide * wide).sum(0), 1e-12)).astype(np.float32)
        sources.append((tensor.name, source))
        arrays |= {tensor.name: tuned - in_steps(matrix, gain), f"{tensor.name}.gain": gain}
        onnx.external_data_helper.set_external_data(tensor, "given at run time")
        tensor.ClearField("raw_data")
    reference = [(ids, _outputs(network, ids)) for ids in probes]
    texts = {"sources": json.dumps(sources), "reference": json.dumps(reference)}
    contents = {name: text.encode() for name, text in texts.items()}
    for name, content in (contents | {"graph": model.SerializeToString()}).items():
        arrays[name] = np.frombuffer(content, np.uint8)
    np.savez_compressed(output, **arrays)


def _likeness(one: NDArray[Any], other: NDArray[Any]) -> float:
    return float(np.corrcoef(one[:32].ravel(), other[:32].ravel())[0, 1])


def _in_int8(network: torch.nn.Module) -> onnx.ModelProto:
    example = (torch.randn(1, 9, network.words.embedding_dim), torch.zeros(1, 9, dtype=torch.int64))
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        exact, rounded = Path(folder, "exact.onnx"), Path(folder, "rounded.onnx")
        torch.onnx.export(
            network.eval(),
            example,
            exact,
            input_names=["words", "segments"],
            dynamic_axes={"words": {1: "tokens"}, "segments": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        onnx.save(_without_aliases(onnx.load(exact)), exact)
        # Seven bits, with which no CPU's products overflow, so that all give the same answers.
        quantize_dynamic(
            exact,
            rounded,
            ["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        return onnx.load(rounded)


def _without_aliases(model: onnx.ModelProto) -> onnx.ModelProto:
    """A matrix that is used twice is exported under two names, and only one would be rounded."""
    graph = model.graph
    stored = {each.name for each in graph.initializer}
    aliases = [
        node for node in graph.node if node.op_type == "Identity" and node.input[0] in stored
    ]
    names = {node.output[0]: node.input[0] for node in aliases}
    for node in aliases:
        graph.node.remove(node)
    for node in graph.node:
        node.input[:] = [names.get(name, name) for name in node.input]
    return model


@torch.no_grad()
def _outputs(network: torch.nn.Module, ids: list[int]) -> Any:
    batch = torch.tensor([ids])
    return (
        network(network.words(batch), torch.zeros_like(batch))[0]
        .double()
        .round(decimals=3)
        .tolist()
    )
