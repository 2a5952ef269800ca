import os
import subprocess
import sys
from shutil import copytree

import pytest

import cuckoo
from cuckoo.lab.cache import EDITIONS_KEPT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")

PROBE = """
import numba

from cuckoo.engine.probed import number
from cuckoo.lab.compiled import compiled, inlined

inlined(number)

@compiled
def probe():
    return number() + 0

@numba.njit(cache=True)
def somebody_elses():
    pass

assert "cuckoo/compiled" not in somebody_elses.stats.cache_path
print(probe(), "kept" if probe.stats.cache_hits else "fresh")
"""


@pytest.fixture
def probe(tmp_path):
    """Runs a compiled function that calls one in the engine, which returns `number`."""
    copytree(cuckoo.__path__[0], tmp_path / "cuckoo")
    (tmp_path / "probe.py").write_text(PROBE)

    def run(number, cache="cache", **settings):
        (tmp_path / "cuckoo/engine/probed.py").write_text(f"def number(): return {number}")
        env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / cache)} | settings
        command = [sys.executable, "-B", tmp_path / "probe.py"]
        return subprocess.check_output(command, env=env, text=True).strip()

    return run


@pytest.mark.slow
def test_compiled_code_is_kept_until_its_own_file_or_a_rule_changes(probe, tmp_path):
    assert probe(1) == "1 fresh"
    assert probe(1) == "1 kept"
    assert probe(2) == "2 fresh"
    (tmp_path / "probe.py").write_text(PROBE.replace("+ 0", "+ 10"))
    assert probe(2) == "12 fresh"


@pytest.mark.slow
def test_only_the_editions_last_used_are_kept(probe, tmp_path):
    assert probe(1) == "1 fresh"
    editions = tmp_path / "cache/cuckoo/compiled"
    (oldest,) = editions.iterdir()
    os.utime(oldest, (0, 0))
    for day in range(1, 10):
        (editions / str(day)).mkdir()
        os.utime(editions / str(day), (0, day * 86400))
    assert probe(1) == "1 kept"
    others = {editions / str(day) for day in range(11 - EDITIONS_KEPT, 10)}
    assert set(editions.iterdir()) == {oldest, *others}


@pytest.mark.slow
@pytest.mark.parametrize(
    "how",
    [{"cache": "probe.py/not a folder"}, {"NUMBA_CACHE_LOCATOR_CLASSES": "InTreeCacheLocator"}],
)
def test_nothing_is_kept_where_an_edit_would_not_reach_it(probe, tmp_path, how):
    assert probe(1, **how) == "1 fresh"
    assert not [*tmp_path.rglob("*.nbi")]
