"""Starts Firefox and WebKit, which Playwright cannot drive unless it has patched them itself.

Each yields one function, `send(command, **parameters)`, for the WebDriver commands in COMMANDS.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tools.engines import FIREFOX, WEBKIT_DRIVER, XVFB

PATIENCE_SECONDS = 120
WINDOW = {"width": 1280, "height": 900}
# Marionette's name for each, then its method and path in WebDriver.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "FindElement": ("POST", "element"),
    "ElementClick": ("POST", "element/{id}/click"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # The tests use a numeric address, so this stops whatever the switches below miss.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}


class DriverError(Exception):
    """The browser refused a command."""


def wait_for(find, seconds=PATIENCE_SECONDS):
    """The first true value that `find` gives, or its last value when time runs out."""
    deadline = time.monotonic() + seconds
    while not (found := find()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


@contextmanager
def _running(command, home, settings=(), **options):
    """Runs a program with a home of its own, and afterwards ends it with all its children."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment = {**inherited, "HOME": str(home), **dict(settings)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _read_packet(stream):
    length = b""
    while (byte := stream.read(1)) != b":":
        if not byte:
            raise DriverError("Firefox closed the connection")
        length += byte
    return json.loads(stream.read(int(length)))


@contextmanager
def firefox(home):
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    command = [FIREFOX.path(), "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home, {"MOZ_CRASHREPORTER_DISABLE": "1"}):
        announced = home / "MarionetteActivePort"
        port = wait_for(lambda: announced.exists() and announced.read_text())
        assert port, "Firefox did not start"
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS)
        with connection, connection.makefile("rb") as stream:

            def send(command, **parameters):
                body = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(body), body))
                _, _, error, result = _read_packet(stream)
                if error:
                    raise DriverError(error["message"])
                return result.get("value")

            _read_packet(stream)
            send("NewSession")
            yield send


@contextmanager
def _virtual_screen(home):
    size = "{width}x{height}x24".format(**WINDOW)
    command = [XVFB.path(), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with _running(command, home, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(home):
    port = _free_port()

    def request(method, path, body):
        with closing(HTTPConnection("127.0.0.1", port, PATIENCE_SECONDS)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value

    def send(command, **parameters):
        method, path = COMMANDS[command]
        return request(method, f"/session/{session}/{path.format(**parameters)}", parameters)

    with _virtual_screen(home) as display:
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        with _running([WEBKIT_DRIVER.path(), f"--port={port}"], home, settings):
            assert wait_for(lambda: _is_listening(port)), "WebKit's driver did not start"
            session = request("POST", "/session", {"capabilities": {}})["sessionId"]
            yield send
