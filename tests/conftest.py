import os
import signal
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.hall.home import Home

# The programs that tests start run this source too, and not a copy that run.py has installed.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1] / "src")
# Commands speak English, whatever the machine's locale.
os.environ["CUCKOO_LANGUAGE"] = "en"
# A shell starts a background job with Ctrl-C ignored, and tests that press it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("quick", max_examples=30)
settings.load_profile("quick")

# Tests that share something slow to make go to one worker, so that it is made once.
SHARED = {
    "compiled": (
        "tests/lab/",
        "tests/bots/coach/test_playouts.py",
        "tests/bots/coach/test_truth.py",
        "tests/bots/test_expert.py",
        "tests/bots/test_steady.py",
        "tests/cli/test_simulate.py",
        "tests/cli/test_solve.py",
        "tests/test_conformance.py",
    ),
    "site": ("tests/site/",),
}


@pytest.fixture
def home(tmp_path):
    with closing(Home(tmp_path)) as home:
        yield home


@pytest.hookimpl(tryfirst=True)  # xdist reads the marks in this same hook.
def pytest_collection_modifyitems(items):
    for item in items:
        for name, places in SHARED.items():
            if item.nodeid.startswith(places):
                item.add_marker(pytest.mark.xdist_group(name))


@pytest.fixture
def elsewhere(tmp_path_factory):
    """A second folder, beside `tmp_path`."""
    return tmp_path_factory.mktemp("elsewhere")
