"""The ways in from the home page."""

from tests.browser.evening import button


async def tap(page, *names):
    for name in names:
        await button(page, name).click()


async def host_as(page, name, occasion="Party"):
    """For a phone that has no name yet."""
    await tap(page, "Play together", occasion)
    await page.get_by_role("dialog").get_by_label("Your name").fill(name)
    await tap(page, "Open the table")


async def join_by_code(page, code, name):
    await tap(page, "Join a table")
    await page.get_by_label("Table code").fill(code)
    await page.get_by_label("Your name").fill(name)
    await tap(page, "Join")


async def pass_one_phone(page, occasion="Party"):
    await tap(page, "Pass one phone", occasion)


async def practise_now(page):
    await tap(page, "Play alone", "Practise with bots")
