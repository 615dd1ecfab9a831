"""Draw how many times as fast as the fastest peer omasm is, as an SVG bar chart."""

from __future__ import annotations

from html import escape

WIDTH, LEFT, RIGHT, TOP, ROW = 760, 230, 130, 56, 22
TARGET = 5
INK, BAR, RULE = "#24292f", "#2f6fb3", "#8c959f"


def text(x: float, y: float, words: str, anchor: str = "start", size: int = 13) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" font-size="{size}">{escape(words)}</text>'


def draw(bars: list[tuple[str, float, str]]) -> str:
    """Each bar is a workload, the ratio and the fastest peer's name."""
    unit = (WIDTH - LEFT - RIGHT) / max(TARGET, *(ratio for _, ratio, _ in bars))
    bottom = TOP + ROW * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}" '
        f'font-family="sans-serif" fill="{INK}">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(WIDTH / 2, 28, "Speed of omasm, in multiples of the fastest other assembler's", "middle", 16),
    ]
    for mark in (1, TARGET):
        x = LEFT + mark * unit
        parts.append(f'<path d="M{x:.0f} {TOP - 6}V{bottom + 4}" stroke="{RULE}" stroke-dasharray="3"/>')
        parts.append(text(x, bottom + 20, f"{mark}×", "middle"))
    for index, (name, ratio, peer) in enumerate(bars):
        y = TOP + ROW * index
        parts += [
            text(LEFT - 8, y + 14, name, "end"),
            f'<rect x="{LEFT}" y="{y + 2}" width="{ratio * unit:.0f}" height="{ROW - 6}" fill="{BAR}"/>',
            text(LEFT + max(ratio, TARGET) * unit + 6, y + 14, f"{ratio:.1f}× {peer}"),
        ]
    return "\n".join([*parts, "</svg>", ""])
