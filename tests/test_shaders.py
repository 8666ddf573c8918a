"""GLSL leaves `smoothstep` undefined unless its first edge is below its second."""

import re

from tools.node import WEB

NUMBER = r"\s*(-?(?:\d+\.?\d*|\.\d+))\s*"
EDGES = re.compile(rf"smoothstep\({NUMBER},{NUMBER},")


def test_no_smoothstep_has_its_edges_reversed():
    calls = [
        (file.name, float(low), float(high))
        for file in (WEB / "src").rglob("*.ts")
        for low, high in EDGES.findall(file.read_text("utf-8"))
    ]
    assert calls
    assert [(name, low, high) for name, low, high in calls if low >= high] == []
