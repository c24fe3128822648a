import pytest

from insuto.bots import levels
from insuto.bots.search import Search


@pytest.fixture
def searches(monkeypatch):
    """Every search that an expert has begun in this process.

    A search can change the expert's move only once it has finished two trials.
    """
    begun = []

    def recorded(*arguments):
        begun.append(Search(*arguments))
        return begun[-1]

    monkeypatch.setattr(levels, "Search", recorded)
    return begun
