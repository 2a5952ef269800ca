"""Runs inside Pyodide, and writes the site's two archives of Python, already compiled.

`cuckoo.zip` has msgspec, and all of Cuckoo that a browser can use. `stdlib.zip` has every standard
module that importing those brings in, and every one that any of them names, even in a function.
The packs' playbooks go beside them, in `playbooks/`, for the worker to fetch when they are wanted.
"""

import dis
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WHEEL, EDITION = Path("/source"), Path("/wheel"), Path("/edition")
NOT_FOR_A_BROWSER = {"cli", "lab", "server", "web", "__main__.py"}
# The library names these only for its self-tests, its prompt, a network or a missing C module.
NEVER_RUN = {
    *("argparse", "doctest", "pdb", "pydoc", "unittest", "_pyrepl", "code", "rlcompleter"),
    *("email", "http", "multiprocessing", "ssl", "tarfile", "webbrowser", "ctypes", "xml"),
    *("asyncio", "concurrent", "urllib.request", "importlib.metadata", "statistics", "tracemalloc"),
    *("_pydatetime", "_pydecimal", "_pyio"),
}
# C imports these when it first needs them, so no Python names them.
UNNAMED = [
    "_strptime",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
]
# Whole, this preset's playbook would be a twentieth of the site.
LARGEST_PLAYBOOK = "both_ways-true+drawn_king-taken.table"
MOST_PLAYERS_IN_LARGEST = 7
IMPORT_NAME = dis.opmap["IMPORT_NAME"]


def is_foreign(name: Path) -> bool:
    """The page puts phrases into words, so the table needs no language but English."""
    is_words = name.parts[1] == "text" and name.suffix == ".toml"
    return (is_words and name.parts[2] != "en") or name.name == "cldr.py"


def shortened_playbook() -> bytes:
    from cuckoo import preset  # Only now is the source on the path.
    from cuckoo.bots import Shelf
    from cuckoo.bots.playbook import Playbook

    rules = preset("both_ways")
    whole = Shelf().strategies(rules)
    kept = {size: each for size, each in whole.items() if size <= MOST_PLAYERS_IN_LARGEST}
    return Playbook(rules, kept).to_bytes()


def game_files() -> dict[str, bytes]:
    files = {}
    for root, pattern in ((SOURCE, "cuckoo/**/*"), (WHEEL, "**/*")):
        for path in root.glob(pattern):
            name = path.relative_to(root)
            is_wanted = path.is_file() and path.suffix not in (".pyc", ".pyi")
            if is_wanted and name.parts[1] not in NOT_FOR_A_BROWSER and not is_foreign(name):
                is_cut = path.name == LARGEST_PLAYBOOK
                files[str(name)] = shortened_playbook() if is_cut else path.read_bytes()
    return files


def imports_in(code: CodeType) -> Iterator[tuple[str, tuple[str, ...], int]]:
    """Each import at any depth: the module, the names taken from it, and its leading dots."""
    if IMPORT_NAME in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opcode == IMPORT_NAME:
                yield step.argval, names.argval or (), level.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports_in(inner)


def import_all_named(file: str, code: CodeType) -> None:
    package = ".".join(PurePosixPath(file).parts[:-1])
    is_ours = package.startswith("cuckoo")
    for module, names, level in imports_in(code):
        top = (package if level else module).split(".")[0]
        paths = {top, module, *(f"{module}.{name}" for name in names)}
        if top in sys.stdlib_module_names and (is_ours or NEVER_RUN.isdisjoint(paths)):
            with suppress(ImportError):  # It is for another system.
                __import__(module, {"__package__": package}, None, names, level)


def compiled(name: str, source: bytes) -> CodeType:
    is_standard = PurePosixPath(name).parts[0].removesuffix(".py") in sys.stdlib_module_names
    # The standard library does without its docstrings. Pyodide reads its own.
    return compile(source, name, "exec", dont_inherit=True, optimize=2 if is_standard else 0)


def write(archive: Path, files: dict[str, bytes | CodeType]) -> None:
    with ZipFile(archive, "w") as packed:
        for name, content in sorted(files.items()):
            if isinstance(content, CodeType):
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(content)
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def main() -> None:
    [library] = (ZipFile(path) for path in sys.path if path.endswith(".zip"))
    standard: dict[str, CodeType] = {}

    def take_what_is_imported() -> None:
        stems = {name.replace(".", "/") for name in sys.modules}
        for name in library.namelist():
            is_imported = name.removesuffix(".py").removesuffix("/__init__") in stems
            if is_imported and name.endswith(".py") and name not in standard:
                standard[name] = compiled(name, library.read(name))

    sys.path[:0] = str(SOURCE), str(WHEEL)
    files = game_files()
    (EDITION / "playbooks").mkdir()
    for name in [name for name in files if "/playbooks/pack-" in name]:
        (EDITION / "playbooks" / Path(name).name).write_bytes(files.pop(name))
    game = {name: compiled(name, source) for name, source in files.items() if name.endswith(".py")}
    for name, code in game.items():
        if name.startswith("cuckoo/"):
            import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        import_all_named(name, code)
    take_what_is_imported()
    for name, code in standard.items():
        import_all_named(name, code)
    for name in UNNAMED:
        import_module(name)
    take_what_is_imported()
    write(EDITION / "cuckoo.zip", {**files, **game})
    write(EDITION / "stdlib.zip", {**standard})


main()
