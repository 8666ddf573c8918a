"""The page and the service worker, which tie a set of files together as one edition of the site."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from typing import Literal, NamedTuple

from stonetable.core.parsing.documents import compact_json
from stonetable.export import link_preview

_POLICY_TAG = '<meta http-equiv="Content-Security-Policy" content="{policy}" />\n    '
_HEAD = """\
<meta name="referrer" content="no-referrer" />
    <meta name="stonetable-site" content="{host}" data-site="{site}" />
    {preview}
    <link rel="manifest" href="manifest.json" />
    <link rel="license" href="licences.txt" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="icon" href="icon-192.png" />"""
_BLANK_ICON = '<link rel="icon" href="data:," />'


class Page(NamedTuple):
    """What goes into `index.html` and `sw.js`, besides the list of files."""

    template: str
    worker: str
    host: Literal["worker", "server"]
    """Who answers the first requests."""
    policy: str
    site: Mapping[str, object]
    """The client's `SiteManifest`, without its version."""
    address: str | None = None


class Edition(NamedTuple):
    version: str
    files: dict[str, bytes]
    """Each file by its path, after every file that it refers to."""


def edition(page: Page, cached: Mapping[str, bytes]) -> Edition:
    """`cached` holds the files that the service worker keeps for offline play."""
    hashes = {path: _integrity(data) for path, data in cached.items()}
    version = digest({"": compact_json([hashes, _html(page, ""), page.worker]).encode()})
    listing = compact_json({"version": version, "policy": page.policy, "files": hashes})
    return Edition(
        version,
        {
            **cached,
            "index.html": _html(page, version).encode(),
            "sw.js": f"const EDITION = {listing};\n{page.worker}".encode(),
        },
    )


def digest(files: Mapping[str, bytes]) -> str:
    listing = sorted((path, _integrity(data)) for path, data in files.items())
    return sha256(compact_json(listing).encode()).hexdigest()[:12]


def _html(page: Page, version: str) -> str:
    # The placeholder icon comes before the scripts and styles, where the security policy must be.
    assert _BLANK_ICON in page.template
    site = escape(compact_json({**page.site, "version": version}))
    head = _HEAD.format(host=page.host, site=site, preview=link_preview.tags(page.address))
    # A server sends the policy as a header.
    policy = _POLICY_TAG.format(policy=page.policy) if page.host == "worker" else ""
    return page.template.replace(_BLANK_ICON, policy + head)


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
