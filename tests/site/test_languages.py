"""The site in a language that is not English."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.text import language
from cuckoo.text.offered import codes
from tests.browser.evening import button
from tests.browser.languages import longest
from tests.site.host import is_told

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.skipif(len(codes()) < 2, reason="there is only English")
@pytest.mark.slow
async def test_the_browsers_language_is_kept_for_playing_offline(host):
    code = longest()
    text = language(code).text
    page = await host.visit(phone=await host.phone(locale=f"{code}-CA"))
    await is_told(page, text("screens.site.copy.kept"))
    await host.go_down()
    await page.context.set_offline(True)
    await page.reload()
    await button(page, text("screens.doors.alone.name")).click()
    await button(page, text("screens.home.practise")).click()
    await button(page, text("screens.menu.title")).first.click()
    await button(page, text("screens.lobby.rules")).click()
    await expect(page.get_by_role("dialog", name=text("screens.lobby.rules"))).to_be_visible()
    fetched = set(re.findall(r"/words/([\w-]+)/", " ".join(host.requests)))
    assert fetched <= {code, "en"}
