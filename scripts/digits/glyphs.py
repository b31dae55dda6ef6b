"""Shapes of digits and letters: from Debian's fonts, and from pen strokes drawn here."""

import subprocess

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

HEIGHT = 40

# Debian package: how often its fonts are drawn. Newspapers and apps mostly use the first few.
PRINT = {
    "fonts-urw-base35": 6, "fonts-liberation2": 4, "fonts-roboto-unhinted": 3, "fonts-open-sans": 3,
    "fonts-dejavu-core": 2, "fonts-dejavu-extra": 1, "fonts-freefont-ttf": 2, "fonts-paratype": 2,
    "fonts-crosextra-carlito": 1, "fonts-crosextra-caladea": 1, "fonts-cantarell": 1, "fonts-cabin": 1,
    "fonts-league-spartan": 1, "fonts-quicksand": 1, "fonts-adf-gillius": 1, "fonts-adf-universalis": 1,
    "fonts-adf-verana": 1, "fonts-clear-sans": 1, "fonts-comic-neue": 1, "fonts-go": 1, "fonts-hack": 1,
    "fonts-b612": 1, "fonts-dosis": 1, "fonts-oldstandard": 1, "fonts-vollkorn": 1,
    "fonts-roboto-slab": 1, "fonts-tuffy": 1, "fonts-play": 1,
}
HAND = ["fonts-dkg-handwriting", "fonts-breip", "fonts-bwht", "fonts-humor-sans", "fonts-rufscript",
        "fonts-femkeklaver", "fonts-sjfonts", "fonts-kristi"]
NOT_TEXT = ("D050000L", "StandardSymbols", "Z003", "Math")
LETTERS = "ACEFHKMNRUVWXYaehkmnruwx#?"


def trimmed(ink):
    rows, columns = np.nonzero(ink > 0.1)
    ink = ink[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
    width = max(2, round(ink.shape[1] * HEIGHT / ink.shape[0]))
    return cv2.resize(ink, (width, HEIGHT), interpolation=cv2.INTER_AREA)


def fonts_of(package):
    """For each font in a package, its glyphs by character."""
    listed = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True)
    fonts = []
    for path in sorted(listed.stdout.splitlines()):
        if not path.endswith((".ttf", ".otf")) or any(name in path for name in NOT_TEXT):
            continue
        font, glyphs = ImageFont.truetype(path, 80), {}
        for character in "123456789" + LETTERS:
            page = Image.new("L", (150, 150))
            ImageDraw.Draw(page).text((30, 110), character, 255, font, anchor="ls")
            if page.getbbox():
                glyphs[character] = trimmed(np.asarray(page, np.float32) / 255)
        if len(glyphs) == 9 + len(LETTERS):
            upright = not any(word in path for word in ("Italic", "Oblique", "It."))
            fonts += [glyphs] * (4 if upright else 1)
    return fonts


# Ways to write each digit. A stroke is a run of points "xy" on a 10 x 10 grid, joined by a curve.
STROKES = {
    "1": ["50 55 59", "23 42 60|60 55 59", "32 50|50 59|29 89"],
    "2": ["22 40 71 73 46 19|19 48 89", "21 50 72 56 29 17 37 69 88"],
    "3": ["21 50 72 44|44 76 78 49 18", "20 80|80 44|44 76 68 39 18"],
    "4": ["30 23 16|16 56 96|62 66 69", "60 16|16 96|60 69", "20 24 45 84|70 75 79"],
    "5": ["80 30|30 24|24 54 76 68 39 18", "30 24|24 64 87 59 28|31 90"],
    "6": ["70 32 16 39 68 76 55 27", "60 34 27 49 77 55 36"],
    "7": ["10 50 80|80 55 39", "10 80|80 64 49|25 85", "12 10|10 80|80 49"],
    "8": ["71 40 22 55 77 49 27 54 71", "50 22 44 72 50|44 17 49 87 44"],
    "9": ["71 40 12 34 62 71|71 75 69", "71 40 22 44 72|70 75 68 39 18"],
}


def written(digit, random):
    page = np.zeros((100, 100), np.uint8)
    bend = random.normal(0, 0.5, (2, 3))
    for stroke in random.choice(STROKES[digit]).split("|"):
        points = np.array([[int(x), int(y)] for x, y in stroke.split()], float)
        x, y = (points.T - 4.5) / 4.5
        points += (bend @ [x * y, x * x, y * y]).T + random.normal(0, 0.22, points.shape)
        for _ in range(3):  # The four-point scheme: a smooth curve through every point.
            ends = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
            middles = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
            points = np.insert(points, range(1, len(points)), middles, axis=0)
        line = (points * [5, 7] + [27, 18]).astype(np.int32)
        cv2.polylines(page, [line], False, 255, int(random.integers(3, 7)), cv2.LINE_AA)
    return trimmed(page.astype(np.float32) / 255)
