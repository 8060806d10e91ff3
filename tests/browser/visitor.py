"""The page as a visitor meets it: by accessible names, and by what the canvas shows."""

import io

from PIL import Image
from playwright.sync_api import expect


class Visitor:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.input = page.get_by_label("Puzzle input", exact=True)
        self.answer = page.get_by_label("Answer", exact=True)
        self.alert = page.get_by_role("alert")
        self.canvas = page.locator("#board")
        self.caption = page.locator("#caption")
        self.slider = page.get_by_role("slider", name="Turn")

    def open(self, address=None):
        self.page.goto(address or self.site)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def choose_kind(self, title):
        self.page.get_by_role("navigation").get_by_role("button", name=title).click()

    def sees_answer(self, output):
        expect(self.answer).to_have_js_property("textContent", output)

    def solve(self, text, output):
        self.input.fill(text)
        self.sees_answer(output)

    def picture(self):
        return Image.open(io.BytesIO(self.canvas.screenshot())).convert("RGB")
