"""Remakes the pictures that are kept in the repository, from the built page itself."""

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch_options
from tools.environment import ROOT
from tools.server import serving
from tools.site import DIST, WEB

PUBLIC = WEB / "public"
IMAGES = ROOT / "docs" / "images"


def _icons(browser: Browser, site: str) -> None:
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto(f"{site}icon.svg")
        page.screenshot(path=PUBLIC / f"icon-{side}.png", omit_background=True)


def _solved_page(browser: Browser, site: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(site)
    page.locator("#working").wait_for(state="hidden")
    slider = page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max") or 0) * 3 // 5))
    slider.blur()
    return page


def _animation(page: Page) -> None:
    second = page.locator("#kinds button").nth(1)
    second.click()
    second.and_(page.get_by_role("button", pressed=True)).wait_for()
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="GIF").click()
    download.value.save_as(IMAGES / "animation.gif")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with serving(DIST) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        _icons(browser, site)
        for path, size in {
            PUBLIC / "preview.png": (1200, 630),
            IMAGES / "page.png": (1280, 720),
        }.items():
            page = _solved_page(browser, site, *size)
            page.screenshot(path=path)
        _animation(page)


if __name__ == "__main__":
    main()
