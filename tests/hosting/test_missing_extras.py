import importlib.util
import runpy

import pytest


@pytest.mark.parametrize("extra", ["langgraph", "llamaindex"])
def test_a_missing_framework_gives_the_install_line(extra, monkeypatch):
    package = importlib.util.find_spec(f"memloft_{extra}").origin
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)

    with pytest.raises(ModuleNotFoundError, match=rf'pip install "memloft\[{extra}\]"'):
        runpy.run_path(package)
