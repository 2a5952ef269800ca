"""What is the same for every visitor: the browser client, its words and the catalogue."""

import gzip
import json
from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from rcssmin import cssmin
from rjsmin import jsmin

from cuckoo.hall.resources import COMMON
from cuckoo.text import language, offered

_PACKAGE = Path(__file__).parents[1]
_WEB = _PACKAGE / "web"
# Not `mimetypes`: on Windows it reads the registry, which often calls a module plain text.
# The page's encoding is also that of all that it loads.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_MINIFIERS: dict[str, Callable[[bytes], bytes]] = {".css": cssmin, ".js": jsmin}


class _Asset(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str


def respond(request: web.Request) -> web.Response | None:
    if request.path not in _sources():
        return None
    return _send(request, _load(request.path), request.path)


def page(request: web.Request, is_found: bool) -> web.Response:
    """The client's one page. Its addresses are relative, so its base leads back to the root."""
    asset = _page(way_to_root(request), language_of(request))
    response = _send(request, asset, "index.html", 200 if is_found else 404)
    response.headers["Vary"] += ", Accept-Language, Cookie"
    return response


def language_of(request: web.Request) -> str:
    """The one that this browser's owner picked, or else the best that it asks for."""
    picked = request.cookies.get("cuckoo_language", "")
    asked = offered.accepted(request.headers.get("Accept-Language", ""))
    return offered.best_for([picked, *asked]) or offered.ENGLISH


def way_to_root(request: web.Request) -> str:
    """A relative address, which holds under whatever path a proxy has put the site."""
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def _send(request: web.Request, asset: _Asset, name: str, status: int = 200) -> web.Response:
    headers = {"ETag": asset.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if status == 200 and request.headers.get("If-None-Match") == asset.etag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = _TYPES[Path(name).suffix]
    is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
    return web.Response(
        status=status,
        body=asset.packed if is_packed else asset.plain,
        headers=headers | ({"Content-Encoding": "gzip"} if is_packed else {}),
    )


def client_files() -> dict[str, Callable[[], bytes]]:
    """Each by its address, as a browser is given it."""
    paths = (path for path in _WEB.rglob("*") if path.suffix in _TYPES)
    own = {f"/static/{path.relative_to(_WEB).as_posix()}": partial(_read, path) for path in paths}
    face = files("font_fredoka_one") / "files/FredokaOne-Regular.ttf"
    return own | {"/static/display.ttf": face.read_bytes}


def _read(path: Path) -> bytes:
    return _MINIFIERS.get(path.suffix, bytes)(path.read_bytes())


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    """Requests can name only these, so no path of theirs ever reaches the file system."""
    return {
        **COMMON,
        **client_files(),
        "/edition.json": lambda: json.dumps(_edition()).encode(),
    }


@cache
def _edition() -> str:
    """A page that was open during an upgrade finds that this has changed, and reloads."""
    paths = [*_WEB.rglob("*.*"), *(_PACKAGE / "text").rglob("*.toml")]
    return sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:10]


@cache
def _load(name: str) -> _Asset:
    return _pack(_sources()[name]())


@lru_cache(64)
def _page(root: str, code: str) -> _Asset:
    preview = "".join(
        f'<meta property="og:{name}" content="{escape(text)}">'
        for name, text in language(code).topic("preview").items()
    )
    html = _load("/static/index.html").plain.decode()
    html = html.replace('lang="en"', f'lang="{code}" data-edition="{_edition()}"')
    html = html.replace("/words/en/", f"/words/{code}/")
    return _pack(html.replace('<base href="./">', f'<base href="{root}">{preview}').encode())


def _pack(plain: bytes) -> _Asset:
    return _Asset(plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:10]}"')
