import pytest

from lived_in import opened


@pytest.fixture
def loft(store, clock):
    with opened(store, clock=clock) as light:
        yield light
