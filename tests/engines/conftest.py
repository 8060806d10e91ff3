import pytest

from tests.browser.conftest import site  # noqa: F401
from tests.engines import drivers
from tests.engines.remote import Remote
from tools.environment import CACHE

SCREENSHOTS = CACHE / "screenshots"


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def send(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as send:
        send("SetWindowRect", **drivers.WINDOW)
        yield send


@pytest.fixture
def remote(send, site, request):  # noqa: F811
    """Someone who has just opened the page. Any uncaught error in it fails the test."""
    remote = Remote(send, site)
    remote.open(site)
    yield remote
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    remote.screenshot().save(SCREENSHOTS / f"{request.node.name}.png")
    assert remote.errors() == []
