import pytest

from tests.leagues import Pubs


@pytest.fixture
def pubs(club):
    """Four teams, drawn. Three pairs play five legs, for 2 a win and ½ a leg."""
    return Pubs.drawn(club)
