import pytest

from client_homes import home  # noqa: F401
from memloft import Loft
from memloft.background.duty import Duty


@pytest.fixture
def memory(store):
    with Loft(store) as loft:
        yield loft.memory("default")


@pytest.fixture
def duty(store):
    with Loft(store) as loft:
        return Duty(loft.services.store.local, "default")


@pytest.fixture(autouse=True)
def _as_if_a_server_ran(duty):
    """So that hooks start no process, unless a test gives up the duty."""
    duty.take()
    yield
    duty.release()
