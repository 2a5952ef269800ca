import pytest_asyncio

from tests.browser.evening import Evening, chromium


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def evening(browser, tmp_path):
    async with Evening(browser, tmp_path) as evening:
        yield evening
        assert evening.errors == []
