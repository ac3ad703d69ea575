import gc

import pytest
from hypothesis import HealthCheck, settings

from scripts.browser import find

pytest.register_assert_rewrite("tests.support", "tests.site.clients")

# Tests are seeded and never timed.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run only the tests marked `long`")


def pytest_configure():
    from tests.support.server import Server

    Server.warm = True
    gc.disable()


def pytest_collection_finish():
    """What has been imported and collected stays, so the collector need never walk it."""
    gc.freeze()
    gc.enable()


def _is_long(item):
    if not (mark := item.get_closest_marker("long")):
        return False
    case = item.name.partition("[")[2]
    if any(word in case for word in mark.kwargs.get("but", ())):
        return False
    return not mark.args or any(word in case for word in mark.args)


def pytest_collection_modifyitems(config, items):
    """Long tests run with --long, or when their file is named."""
    if config.args_source != config.ArgsSource.ARGS or config.getoption("long"):
        config.hook.pytest_deselected(
            items=[item for item in items if _is_long(item) != config.getoption("long")]
        )
        items[:] = [item for item in items if _is_long(item) == config.getoption("long")]
    # The browser's files are spread among the others, as they mostly wait for frames.
    files = list(dict.fromkeys(item.path for item in items))
    waiting = [file for file in files if file.parent.name == "browser"]
    working = [file for file in files if file.parent.name != "browser"]
    places = {file: at / len(some) for some in (waiting, working) for at, file in enumerate(some)}
    items.sort(key=lambda item: (places[item.path], item.path.parent.name == "browser"))


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Cluster

    with Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """A real Chromium. Without one the test fails: it does not skip.

    It lasts for a module only, since Playwright holds this thread's event loop meanwhile.
    """
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find(), args=["--disable-quic"])
        yield chromium
        chromium.close()
