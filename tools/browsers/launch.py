"""Starts a browser with an empty profile, on a virtual screen of its own."""

import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers.install import find

ENGINES = ("firefox", "webkit")
PATIENCE = 120
"""In seconds. Generous, because a machine with no GPU draws slowly."""

_FIREFOX: dict[str, bool | int | str] = {
    "webgl.force-enabled": True,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
# Both engines take reduced motion from GTK's settings.
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations=0\n"
# The toolbar of WebKit's MiniBrowser would keep its window wider than a phone.
_GTK_STYLE = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 2px }"


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """Yields a value for DISPLAY. Xvfb picks a free one, and prints it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            assert xvfb.stdout is not None
            if not (number := xvfb.stdout.readline().strip()):
                raise RuntimeError("Xvfb did not start.")
            yield f":{int(number)}"
        finally:
            xvfb.terminate()


def _firefox(environment: dict[str, str], proxy_port: int, *flags: str) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.arguments.extend(flags)
    options.binary_location = find("firefox") or ""
    options.enable_bidi = True
    proxy: dict[str, int | str] = {"network.proxy.type": 1}
    for scheme in ("http", "ssl"):
        proxy[f"network.proxy.{scheme}"] = "127.0.0.1"
        proxy[f"network.proxy.{scheme}_port"] = proxy_port
    for name, value in {**_FIREFOX, **proxy}.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(find("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def _webkit(environment: dict[str, str], proxy_port: int, *flags: str) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    proxy = [f"--proxy=http://127.0.0.1:{proxy_port}", "--ignore-host=127.0.0.1"]
    options.arguments.extend(["--automation", *proxy, *flags])
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


@contextmanager
def launch(engine: str, *flags: str, **variables: str) -> Iterator[WebDriver]:
    """The browser can reach only loopback. `variables` are added to its environment."""
    # Selenium would otherwise try to download a driver that is missing.
    os.environ["SE_OFFLINE"] = "true"
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _virtual_screen() as display,
        socket.socket() as proxy,
    ):
        # All other requests go to this port, which is ours and never listens.
        proxy.bind(("127.0.0.1", 0))
        gtk = Path(home, "config", "gtk-3.0")
        gtk.mkdir(parents=True)
        (gtk / "settings.ini").write_text(_GTK_SETTINGS)
        (gtk / "gtk.css").write_text(_GTK_STYLE)
        environment = {
            **os.environ,
            **{
                f"XDG_{kind.upper()}_HOME": f"{home}/{kind}" for kind in ("config", "cache", "data")
            },
            "HOME": home,
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            # WebKit paints through OpenGL by default, and Mesa's software driver has crashed in it.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            **variables,
        }
        start = {"firefox": _firefox, "webkit": _webkit}[engine]
        with start(environment, proxy.getsockname()[1], *flags) as driver:
            driver.set_script_timeout(PATIENCE)
            yield driver


def resize(driver: WebDriver, width: int, height: int) -> None:
    """Give the page exactly this size, in CSS pixels."""
    size = "return [innerWidth, innerHeight]"
    if isinstance(driver, webdriver.Firefox):
        # Its window cannot be as narrow as a phone.
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
    else:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(width, height + toolbar)
    WebDriverWait(driver, PATIENCE).until(
        lambda _: driver.execute_script(size) == [width, height],
        f"The page did not become {width} by {height}.",
    )
