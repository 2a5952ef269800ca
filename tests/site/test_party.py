"""Where the site sends a group that wants a phone each."""

import shutil

import pytest
from playwright.async_api import expect

from tests.site.host import is_told
from tools.build_site import build, name_edition


@pytest.mark.parametrize(
    "typed", ["", "club.example", "javascript:alert(1)", "https://a b", "https://:pw@club.example"]
)
def test_a_bad_server_is_refused_by_name(tmp_path, typed):
    with pytest.raises(SystemExit) as refusal:
        build(tmp_path / "site", party=typed)
    assert "--party must be like" in str(refusal.value) and repr(typed) in str(refusal.value)


@pytest.mark.slow
@pytest.mark.asyncio(loop_scope="session")
async def test_a_group_is_sent_to_a_laptop_unless_the_site_has_a_server(host, tmp_path):
    page = await host.visit()
    await page.get_by_text("Play together").click()
    await is_told(page, "someone needs a laptop")

    site = host.folder = shutil.copytree(host.folder, tmp_path / "site")
    folders = next(site.glob("cuckoo-*")), next(site.glob("pyodide-*"))
    name_edition(site, *folders, pace=0, party="https://club.example/cuckoo")
    page = await host.visit()
    link = page.get_by_role("link", name="Play together")
    await expect(link).to_have_attribute("href", "https://club.example/cuckoo/")
    await is_told(page, "opens club.example,")
    await expect(page.get_by_text("someone needs a laptop")).to_have_count(0)
