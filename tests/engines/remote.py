"""The page as a visitor meets it, through a WebDriver connection."""

import base64
import io

from PIL import Image

from tests.engines.drivers import wait_for

CONTROL = "\ue009"
WATCH_FOR_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
# Selects the text in a box of its own, ready for Ctrl-C.
OFFER_TEXT = """
  const box = Object.assign(document.createElement("textarea"), { value: arguments[0] });
  box.style.position = "fixed";
  box.addEventListener("blur", () => box.remove());
  document.body.prepend(box);
  box.focus();
  box.select();
"""
PICTURE_OF_TURN = """
  const slider = document.getElementById("turn");
  slider.value = arguments[0];
  slider.dispatchEvent(new Event("input"));
  const frame = () => new Promise(requestAnimationFrame);
  return frame().then(frame).then(() => document.getElementById("board").toDataURL());
"""


def _image(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded)))


class Remote:
    def __init__(self, send, site):
        self.send, self.site = send, site

    def script(self, source, *arguments):
        return self.send("ExecuteScript", script=source, args=arguments)

    def open(self, address):
        # Otherwise a link would only change the fragment of a page that is already running.
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=address)
        self.script(WATCH_FOR_ERRORS)
        # A driver may return before the page's modules have run.
        assert wait_for(lambda: self.read("#kinds")), "the page did not start"

    def errors(self):
        return self.script("return window.errors")

    def read(self, selector, name="textContent"):
        source = "return document.querySelector(arguments[0])?.[arguments[1]]"
        return self.script(source, selector, name)

    def sees(self, selector, text):
        wait_for(lambda: self.read(selector) == text)
        assert (seen := self.read(selector)) == text, (seen, self.read("#problem"))

    def _click(self, using, value):
        (found,) = self.send("FindElement", using=using, value=value).values()
        self.send("ElementClick", id=found)

    def click(self, selector):
        assert wait_for(lambda: self.read(selector, "tagName")), f"there is no {selector}"
        self._click("css selector", selector)

    def press(self, name):
        self._click("xpath", f'//button[normalize-space() = "{name}"]')

    def _shortcut(self, letter):
        strokes = [("keyDown", CONTROL), ("keyDown", letter), ("keyUp", letter), ("keyUp", CONTROL)]
        actions = [{"type": stroke, "value": key} for stroke, key in strokes]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def paste(self, selector, text=None):
        """Replace a box's text from the real clipboard, after copying `text` there if given."""
        if text is not None:
            self.script(OFFER_TEXT, text)
            self._shortcut("c")
        self.click(selector)
        self._shortcut("a")
        self._shortcut("v")

    def board_at(self, turn):
        return _image(self.script(PICTURE_OF_TURN, turn).partition(",")[2]).convert("RGBA")

    def screenshot(self):
        return _image(self.send("TakeScreenshot", full=False))
