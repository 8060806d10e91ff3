"""Remakes the pictures that are kept in the repository, from the built page itself."""

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tools.chromium import launch_options
from tools.environment import ROOT
from tools.server import serving
from tools.site import DIST, WEB

PUBLIC = WEB / "public"
IMAGES = ROOT / "docs" / "images"
WRONG_PROGRAM = ROOT / "examples" / "monsters-wrong.cpp"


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


def _bug_found(browser: Browser, site: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 1000}, reduced_motion="reduce")
    page.goto(site)
    page.get_by_role("navigation").get_by_role("button", name="Monsters").click()
    page.get_by_role("tab", name="Test my program").click()
    page.get_by_role("textbox", name="Your program").fill(WRONG_PROGRAM.read_text("utf-8"))
    page.get_by_role("button", name="Run tests").click()
    expect(page.get_by_label("Test result")).to_contain_text("Failed", timeout=300_000)
    page.locator("#working").wait_for(state="hidden")
    return page


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with serving(DIST) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        _icons(browser, site)
        _solved_page(browser, site, 1200, 630).screenshot(path=PUBLIC / "preview.png")
        _bug_found(browser, site).screenshot(path=IMAGES / "page.png")


if __name__ == "__main__":
    main()
