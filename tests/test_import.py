import subprocess
import sys

HEAVY = {
    "huggingface_hub",
    "lancedb",
    "langchain",
    "langchain_core",
    "langgraph",
    "llama_index",
    "mcp",
    "onnxruntime",
    "openai",
    "tokenizers",
    "torch",
}


def modules_after(code):
    script = f"import sys, atexit; atexit.register(lambda: print(*sys.modules)); {code}"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return set(ran.stdout.splitlines()[-1].split())


def test_importing_memloft_and_listing_its_tools_loads_no_framework_sdk_or_model():
    loaded = modules_after("import memloft; memloft.Loft().memory('ana').tools().definitions()")

    assert "memloft" in loaded
    assert loaded & (HEAVY | {"typer", "rich"}) == set()


def test_a_command_loads_no_other_command():
    loaded = modules_after("import memloft_cli; memloft_cli.main(['list'])")

    assert {name for name in loaded if ".commands." in name} == {"memloft_cli.commands.list"}
    assert loaded & HEAVY == set()
