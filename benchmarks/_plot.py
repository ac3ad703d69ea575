"""A small bar chart, as SVG."""

from collections.abc import Sequence

_WIDTH, _LABEL, _BAR, _ROW, _TOP = 640, 215, 355, 54, 46
_COLOURS = ("#1f6b4a", "#a39a8b")


def pairs(rows: Sequence[tuple[str, float, float]], first: str, second: str) -> str:
    """Two bars for each row, the longer of them at full length."""
    height = _TOP + _ROW * len(rows)
    parts = [f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="#fffdf8"/>']
    for x, name, colour in zip((_LABEL, _LABEL + 160), (first, second), _COLOURS, strict=True):
        parts.append(f'<rect x="{x}" y="14" width="14" height="14" fill="{colour}"/>')
        parts.append(f'<text x="{x + 20}" y="26">{name}</text>')
    for row, (name, *values) in enumerate(rows):
        top = _TOP + row * _ROW
        parts.append(f'<text x="{_LABEL - 10}" y="{top + 23}" text-anchor="end">{name}</text>')
        for y, value, colour in zip((top, top + 20), values, _COLOURS, strict=True):
            length = round(_BAR * value / max(values))
            figure = f"{value:,.0f}" if value >= 100 else f"{value:.1f}"
            parts.append(
                f'<rect x="{_LABEL}" y="{y}" width="{length}" height="17" fill="{colour}"/>'
            )
            parts.append(f'<text x="{_LABEL + length + 6}" y="{y + 13}">{figure}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" '
        f'font-family="sans-serif" font-size="13" fill="#26221c">\n'
        f"<title>{first} against {second}</title>\n" + "\n".join(parts) + "\n</svg>\n"
    )
