"""A bulletin as a PNG, for a social page, an email or a link's preview."""

from collections.abc import Sequence
from importlib.metadata import distribution
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from tournaments.publishing.bulletins import Bulletin

MOST_LINES, LINES_IN_A_PREVIEW = 40, 5
WIDTH, MARGIN, HEADER, ROW = 1200, 50, 210, 60
PLACE_ENDS, NAME_STARTS, COLUMN = 125, 150, 160
PAPER, PANEL, INK, QUIET_INK = "#f6f0e3", "#fffcf5", "#241f18", "#62584a"
FELT, WOOD, HOLE = "#1d5240", "#e3c08a", "#5d3f1a"


def picture_of(bulletin: Bulletin, most_lines: int = MOST_LINES) -> bytes:
    is_whole = bulletin.of_teams and most_lines == MOST_LINES
    lines = bulletin.lines if is_whole else bulletin.lines[:most_lines]
    rows = max(len(lines), LINES_IN_A_PREVIEW) + 2
    image = Image.new("RGB", (WIDTH, HEADER + rows * ROW), PAPER)
    artist = _Artist(image)
    artist.header(bulletin)
    artist.row(0, "", "", bulletin.headings, colour=QUIET_INK)
    for number, line in enumerate(lines, 1):
        artist.row(number, line.place, line.name, line.figures, colour=INK)
    left_out = len(bulletin.lines) - len(lines)
    artist.row(rows - 1, "", f"and {left_out} more" if left_out else "", [], colour=QUIET_INK)
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


class _Artist:
    def __init__(self, image: Image.Image) -> None:
        self.pen = ImageDraw.Draw(image)
        self.title_font, self.bold = _font("Bold", 60), _font("Semibold", 38)
        self.plain = _font("Regular", 34)

    def header(self, bulletin: Bulletin) -> None:
        self.pen.rectangle((0, 0, WIDTH, HEADER), FELT)
        self._write(bulletin.byline, MARGIN, 38, self.plain, WOOD)
        self._write(bulletin.title, MARGIN, 92, self.title_font, PANEL)
        self._write(bulletin.subtitle, MARGIN, 150, self.plain, PANEL)
        self.pen.rectangle((0, HEADER - 24, WIDTH, HEADER), WOOD)
        for hole in (hole for hole in range(WIDTH // 24) if hole % 6 != 5):
            self.pen.circle((12 + 24 * hole, HEADER - 12), 4, HOLE)

    def row(
        self, number: int, place: str, name: str, figures: Sequence[object], *, colour: str
    ) -> None:
        top = HEADER + number * ROW
        middle, first_column = top + ROW // 2, WIDTH - MARGIN - COLUMN * len(figures)
        if number % 2 and figures:
            self.pen.rectangle((0, top, WIDTH, top + ROW), PANEL)
        self.pen.text((PLACE_ENDS, middle), place, FELT, self.bold, "rm")
        name_font = self.bold if figures else self.plain
        self._write(name, NAME_STARTS, middle, name_font, colour, first_column)
        for column, figure in enumerate(figures, 1):
            font = self.bold if column == 1 and number else self.plain
            self.pen.text((first_column + column * COLUMN, middle), str(figure), colour, font, "rm")

    def _write(
        self,
        text: str,
        left: int,
        middle: int,
        font: ImageFont.FreeTypeFont,
        colour: str,
        right: int = WIDTH - MARGIN,
    ) -> None:
        """On one line, and cut short if need be."""
        text = " ".join(text.split())
        while left + font.getlength(text) > right:
            text = text[:-2] + "…"
        self.pen.text((left, middle), text, colour, font, "lm")


def _font(weight: str, size: int) -> ImageFont.FreeTypeFont:
    """It has Latin, Greek and Cyrillic letters, where Pillow's own lacks even accents."""
    name = f"font_source_sans_pro/files/SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(str(distribution("font-source-sans-pro").locate_file(name)), size)
