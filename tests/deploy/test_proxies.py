"""A game over TLS through real Caddy and nginx on loopback, set up as the manual says."""

import asyncio
import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.app.launches import busy_port, wait_for
from tests.other_browsers.drivers import firefox
from tests.other_browsers.games import play_with_a_guest
from tests.servers import running_server
from tests.slow_tools import PROGRAMS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
# Its own certificates, which nothing is told to trust, and no port but the one that it is given.
CADDY_ON_LOOPBACK = """{
    admin off
    persist_config off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""
NGINX_IN_A_FOLDER = """user nobody nogroup; daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    scgi_temp_path .; uwsgi_temp_path .;
    %s
}"""


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "data", "--pace", "0", "--trusted-proxy", "127.0.0.1") as server:
        yield server


@pytest.fixture
def port():
    with busy_port() as soon_free:
        return soon_free


def from_the_manual(language, server):
    manual = (ROOT / "docs/internet.md").read_text("utf-8")
    [example] = re.findall(f"```{language}\n(.*?)```", manual, re.DOTALL)
    return example.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")


@contextmanager
def proxy(command, port, authority, **options):
    """Yields a TLS context that trusts `authority` alone, once the proxy's certificate passes."""

    def trust():
        assert process.poll() is None
        try:
            context = ssl.create_default_context(cafile=authority)
            with socket.create_connection(("127.0.0.1", port)) as plain:
                context.wrap_socket(plain, server_hostname="127.0.0.1").close()
        except OSError:
            return None
        return context

    with subprocess.Popen(command, **options) as process:
        try:
            yield wait_for(trust)
        finally:
            process.terminate()


async def play_through(url, tls):
    with firefox() as driver:
        await play_with_a_guest(driver, url, tls)


@pytest.mark.parametrize("path", ["", "/cuckoo"])
async def test_a_game_through_caddy(server, port, tmp_path, path):
    domain = f"127.0.0.1:{port}"
    site = (ROOT / "deploy/Caddyfile").read_text("utf-8")
    if path:
        site = from_the_manual("caddyfile", server).replace("example.org", domain)
    (tmp_path / "Caddyfile").write_text(CADDY_ON_LOOPBACK + site)
    env = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
    env |= {"CUCKOO_DOMAIN": domain, "CUCKOO_UPSTREAM": f"127.0.0.1:{server.port}"}
    authority = tmp_path / "caddy/pki/authorities/local/root.crt"
    with proxy([PROGRAMS / "caddy", "run"], port, authority, cwd=tmp_path, env=env) as tls:
        await play_through(f"https://{domain}{path}", tls)
        server.kill()
        url = f"https://{domain}{path}/healthz"
        answer, _ = await asyncio.gather(
            asyncio.to_thread(urlopen, url, context=tls), asyncio.to_thread(server.start)
        )
        with answer:
            assert answer.read() == b"ok\n"


async def test_a_game_through_nginx(server, port, tmp_path):
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    name = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.check_call([PROGRAMS / "openssl", *certify.split(), *name], cwd=tmp_path)
    site = from_the_manual("nginx", server).replace("/etc/ssl/cuckoo", str(tmp_path))
    site, listens = re.subn(r"listen .*;", f"listen 127.0.0.1:{port} ssl;", site)
    assert listens == 1
    (tmp_path / "nginx.conf").write_text(NGINX_IN_A_FOLDER % site)
    command = [PROGRAMS / "nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
    with proxy(command, port, tmp_path / "fullchain.pem") as tls:
        await play_through(f"https://127.0.0.1:{port}", tls)
