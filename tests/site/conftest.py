from contextlib import ExitStack
from functools import cache

import pytest

from tests.site.clients import GAMES, Person
from tests.support.server import Server

BEHIND_A_PROXY = {"PARLOUR_PROXY": "127.0.0.1"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def cluster(request):
    """Whatever uses this runs on both databases. For SQLite it is None."""
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None


@pytest.fixture(scope="session")
def server_on(tmp_path_factory, postgres):
    with ExitStack() as running:

        @cache
        def server_on(cluster):
            folder, games = tmp_path_factory.mktemp("site"), sorted(GAMES.glob("*.py"))
            return running.enter_context(Server(folder, games, BEHIND_A_PROXY, cluster=cluster))

        yield server_on


@pytest.fixture(scope="module")
def server(server_on, cluster):
    """One server for all. A test may restart it, but must leave it running."""
    return server_on(cluster)


@pytest.fixture
def arrive(server):
    people = []

    def arrive(name=None, at=server):
        people.append(Person(at, name))
        return people[-1]

    yield arrive
    for person in people:
        person.close()


@pytest.fixture
def admin(arrive):
    return arrive("Admin").enrol(admin=True)


@pytest.fixture
def host(arrive):
    return arrive("Host")


@pytest.fixture
def friend(arrive):
    return arrive("Friend")


@pytest.fixture
def third(arrive):
    return arrive("Third")


@pytest.fixture
def stranger(arrive):
    return arrive()
