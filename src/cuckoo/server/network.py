"""Addresses: where the server listens, who a request is from, and where guests should go."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

from cuckoo.engine.errors import CuckooError, quoted

LOOPBACK = "127.0.0.1"
# In the order that a home network is likely to use them.
_PRIVATE = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "hyper-v", "tun", "utun", "wg")


def private_addresses() -> list[str]:
    """This computer's addresses on private networks, the one that phones likely share first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            for likelihood, block in enumerate(_PRIVATE):
                if isinstance(each.ip, str) and ip_address(each.ip) in block:
                    found.append((is_virtual, likelihood, each.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def read_public_url(typed: str) -> str:
    """An origin as a browser writes it."""
    try:
        url = urlsplit(typed.strip().lower().rstrip("/"))
        default_port = {"http": 80, "https": 443}[url.scheme]
        if not url.hostname or url.path or url.query or url.fragment or url.username:
            raise ValueError
        host = url.netloc.removesuffix(f":{url.port}") if url.port == default_port else url.netloc
    except (KeyError, ValueError):
        wanted = "like https://cuckoo.example.org, with no path"
        raise CuckooError(f"the public URL must be {wanted}, not {quoted(typed)}") from None
    return f"{url.scheme}://{host}"


def read_proxy(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed.strip(), strict=False)
    except ValueError:
        wanted = "an address or a network, like 127.0.0.1 or 10.0.0.0/8"
        raise CuckooError(f"a trusted proxy must be {wanted}, not {quoted(typed)}") from None


@dataclass
class Network:
    public_url: str | None = None
    trusted_proxies: Sequence[IPv4Network | IPv6Network] = ()
    private_only: bool = False
    home_url: str | None = None
    """Where phones can reach a server that its own computer sees as localhost."""

    def sender(self, request: web.Request) -> IPv4Address | IPv6Address:
        """The nearest address in the chain that is not a trusted proxy."""
        address = ip_address(request.remote or LOOPBACK)
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while forwarded and any(address in proxy for proxy in self.trusted_proxies):
            try:
                address = ip_address(forwarded.pop().strip())
            except ValueError:
                break
        return address

    def household(self, request: web.Request) -> str:
        """Whom limits count a request against. One IPv6 customer has a whole /64."""
        address = self.sender(request)
        if isinstance(address, IPv4Address):
            return str(address)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))

    def admits(self, request: web.Request) -> bool:
        return not self.private_only or self.sender(request).is_private

    def is_own_page(self, request: web.Request) -> bool:
        """Browsers say which site opened a socket. Other clients send no Origin."""
        own = (None, self.public_url, f"http://{request.host}", f"https://{request.host}")
        return request.headers.get("Origin") in own

    def guests_url(self, request: web.Request) -> str:
        if self.public_url:
            return self.public_url
        if self.home_url and self.sender(request).is_loopback:
            return self.home_url
        return f"http://{request.host}"
