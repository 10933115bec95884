import pytest

from playground.ui.drawing.dots import DotsItem


@pytest.fixture
def endless_batches(monkeypatch):
    """Dots are painted into a file without end. The list fills once that has begun."""
    batches = []

    def endless(item):
        while True:
            batches.append(item)
            yield

    monkeypatch.setattr(DotsItem, "batches", endless)
    return batches
