"""`make browsers` runs this folder, with each engine in a process of its own."""

import os
from pathlib import Path

import pytest

from tests.engines.visitor import Visitor
from tools.browsers.launch import ENGINES, launch, resize
from tools.serving import Server

SIZES = {"phone": (360, 640), "desktop": (1100, 720)}
_IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)


@pytest.fixture(
    scope="session",
    params=[
        pytest.param((engine, size), id=f"{engine}-{size}", marks=pytest.mark.xdist_group(engine))
        for engine in ENGINES
        for size in SIZES
    ],
)
def device(request):
    return request.param


@pytest.fixture(scope="session")
def is_iphone(device):
    """WebKit at a phone's size says that it is an iPhone, and so runs the code for iOS."""
    return device == ("webkit", "phone")


@pytest.fixture(scope="session")
def driver(device, is_iphone):
    engine, size = device
    with launch(engine, *([f"--user-agent={_IPHONE}"] if is_iphone else [])) as driver:
        resize(driver, *SIZES[size])
        yield driver


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('engines')}/games.db") as server:
        yield server


@pytest.fixture
def visitor(device, driver, server):
    """A new player on the home screen. A fault in a layout, or an error, fails the test."""
    prefix = None
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        prefix = Path(folder, "-".join(device))
    visitor = Visitor(driver, server.address, prefix)
    visitor.arrive(view="flat", muted=True)
    yield visitor
    visitor.note_errors()
    if visitor.faults:
        pytest.fail("\n".join(visitor.faults), pytrace=False)
