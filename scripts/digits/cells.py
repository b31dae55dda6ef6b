"""Draws one cell as a camera or a screen would show it, and prepares it as scan/cells.ts does."""

import cv2
import numpy as np

import glyphs

SIZE = 28  # What the network sees: a cell and a twentieth of each neighbour.
PAGE = 2 * SIZE
CELL = PAGE / 1.1
INNER = slice(4, SIZE - 4)
Y, X = np.mgrid[:PAGE, :PAGE].astype(np.float32) - (PAGE - 1) / 2


class Cells:
    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.printed = [fonts for package, often in glyphs.PRINT.items()
                        for fonts in [glyphs.fonts_of(package)] * often]
        self.hands = [glyphs.fonts_of(package) for package in glyphs.HAND]

    def between(self, low, high):
        return low + (high - low) * self.random.random()

    def chance(self, share):
        return self.random.random() < share

    def one_of(self, items):
        return items[int(self.random.random() * len(items))]

    def place(self, glyph, height, x=0.0, y=0.0, loose=1.0):
        """A glyph on an empty page. Sizes are in cells, from the middle."""
        if height < 0.4:
            glyph = cv2.blur(glyph, (3, 3))
        scale = height * CELL / glyph.shape[0]
        turn, lean = self.random.normal(0, 0.03 * loose, 2)
        shape = scale * np.array([[self.between(0.8, 1.18), lean - turn], [turn, 1]])
        shift = PAGE / 2 - 0.5 + np.array([x, y]) * CELL - shape @ (np.array(glyph.shape[::-1]) - 1) / 2
        return cv2.warpAffine(glyph, np.c_[shape, shift], (PAGE, PAGE))

    def large(self, character, by_hand, photo):
        if by_hand and self.chance(0.65):
            glyph = glyphs.written(character, self.random)
        else:
            glyph = self.one_of(self.one_of(self.hands if by_hand else self.printed))[character]
        height = self.between(0.45, 0.85) if by_hand else self.between(0.34, self.one_of([0.62, 0.8]))
        x, y = self.random.normal(0, 0.065 if by_hand else 0.045, 2)
        ink = self.place(glyph, height, x, y * 1.2, 3.5 if by_hand else 1)
        if photo and self.chance(0.25):  # Ink spreads, or runs short.
            ink = np.clip(cv2.blur(ink, (3, 3)) * self.between(1, 2.2), 0, 1)
        return ink

    def pencil_marks(self):
        font = self.one_of(self.one_of(self.hands if self.chance(0.15) else self.printed))
        digits = sorted(self.random.permutation(9)[:self.one_of([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])])
        height, spread, style = self.between(0.13, 0.26), self.between(0.25, 0.33), self.random.random()
        ink = np.zeros((PAGE, PAGE), np.float32)
        for index, digit in enumerate(digits):
            if style < 0.6:
                x, y = (digit % 3 - 1) * spread, (digit // 3 - 1) * spread
            else:
                step = min(height * 0.8, 0.85 / len(digits))
                x, y = (index - (len(digits) - 1) / 2) * step, 0 if style < 0.87 else -spread
            ink = np.maximum(ink, self.place(font[str(digit + 1)], height, x, y))
        return ink

    def lines(self):
        ink = np.zeros((PAGE, PAGE), np.float32)
        thin, slip = self.between(0.1, 1), self.one_of([0.3, 1.2, 2.5])
        for along, across in ((X, Y), (Y, X)):
            for side in (-1, 1):
                thick = self.chance(0.33)
                half = self.between(0.8, 3.5) if thick else self.between(0.3, 1.2)
                offset, tilt = self.random.normal(0, slip, 2)
                distance = np.abs(across - (side * CELL / 2 + offset) + along * (tilt / 60))
                ink = np.maximum(ink, np.clip(half + 0.5 - distance, 0, 1) * (self.between(thin, 1.2) if thick else thin))
        return ink * self.one_of([0.3, 1, 1, 1, 1.6])

    def shading(self):
        """A highlighted cell, or a disc or ring in it."""
        radius = self.between(0.38, 0.5) * CELL
        distance = np.hypot(X, Y) if self.chance(0.4) else np.maximum(np.abs(X), np.abs(Y)) - 2
        inside = np.clip(radius - distance, 0, 1)
        if self.chance(0.25):
            return (inside - np.clip(radius - self.between(1, 3) - distance, 0, 1)) * self.between(0.2, 1)
        return (1 - inside) * self.one_of([self.between(-0.6, 0.6), self.between(-1.2, 1.2)])

    def photographed(self, ink):
        if self.chance(0.3):  # The other side of the page shows through.
            font = self.one_of(self.one_of(self.printed))
            ghost = self.place(font[self.one_of(list(font))][:, ::-1].copy(), self.between(0.3, 0.9), *self.random.normal(0, 0.2, 2))
            ink = ink + cv2.blur(ghost, (3, 3)) * self.between(0.03, 0.16)
        across = X * self.random.normal() + Y * self.random.normal() + self.random.normal(0, 15)
        if self.chance(0.2):  # The edge of a shadow, or a crease.
            edge = np.tanh(across / self.between(2, 14))
            ink = ink + (edge if self.chance(0.6) else 1 - edge * edge) * self.between(-0.3, 0.3)
        ink = ink + across * self.between(0, 0.003)
        if self.chance(0.12):
            speck = tuple(int(at) for at in self.random.integers(6, PAGE - 6, 2))
            cv2.circle(ink, speck, self.one_of([1, 1, 2, 3]), self.between(0.2, 0.9), -1)
        if self.chance(0.2):  # A shaking hand.
            smear = np.zeros((9, 9), np.float32)
            dx, dy = (int(step) for step in self.random.integers(-3, 4, 2))
            cv2.line(smear, (4 - dx, 4 - dy), (4 + dx, 4 + dy), 1)
            ink = cv2.filter2D(ink, -1, smear / smear.sum())
        return ink

    def draw(self):
        """Returns the pixels, the digit (0 for none, -1 for no answer), and whether it is upright and written."""
        photo, kind = self.chance(0.62), self.random.random()
        digit, upright, by_hand = int(self.random.integers(1, 10)), 1, self.chance(0.16)
        if kind < 0.23:
            digit, upright, by_hand = 0, -1, -1
            ink = self.pencil_marks() if kind < 0.14 else np.zeros((PAGE, PAGE), np.float32)
        elif kind < 0.25:
            ink = self.large(self.one_of(glyphs.LETTERS), False, photo)
            digit, upright, by_hand = -1, 0, -1
        else:
            ink = self.large(str(digit), by_hand, photo)
            if kind < 0.37:
                turns = self.one_of([1, 2, 3])
                ink = np.rot90(ink, turns)
                digit, upright, by_hand = -1, -1 if turns == 2 and digit in (1, 6, 8, 9) else 0, -1
        strength = self.between(0.4, 1.1) if self.chance(0.3) else 1
        ink = np.maximum(ink * strength, self.lines())
        if self.chance(0.08 if photo else 0.4):
            ink = ink + self.shading() * strength
        if self.chance(0.02 if photo else 0.15):
            ink = -ink
        blur = self.one_of([self.between(0.4, 1.6), self.between(1.2, 3.3)]) if photo else self.between(0.2, 1)
        ink = cv2.GaussianBlur(self.photographed(ink) if photo else ink, (0, 0), blur)
        contrast = min(1, 1.5 / blur) * self.between(0.6, 1.1)
        return prepared(self.recorded(ink, photo, contrast), contrast), digit, upright, int(by_hand)

    def recorded(self, ink, photo, contrast):
        pixels = self.one_of([18, 22, 28, 34, 40, 56, 56])
        ink = cv2.resize(ink, (pixels, pixels), interpolation=cv2.INTER_AREA)
        if photo:
            noise = self.random.standard_normal(ink.shape, np.float32) * (self.between(0, 0.14) * contrast)
            ink = ink + cv2.GaussianBlur(noise, (0, 0), self.between(0.4, 1.1))
            if self.chance(0.4):  # Phones sharpen.
                ink = ink + (ink - cv2.GaussianBlur(ink, (0, 0), 1.5)) * self.between(0, 1.2)
        if self.chance(0.5 if photo else 0.2):
            gain = self.between(35, 90)
            grey = np.clip(140 - ink * gain, 0, 255).astype(np.uint8)
            packed = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(self.between(45, 92))])[1]
            ink = (140 - cv2.imdecode(packed, 0).astype(np.float32)) / gain
        return cv2.resize(ink, (SIZE, SIZE), interpolation=cv2.INTER_AREA if pixels > SIZE else cv2.INTER_LINEAR)


def prepared(ink, usual_contrast):
    inner = np.sort(ink[INNER, INNER], axis=None)
    paper = inner[len(inner) // 2]
    contrast = max(inner[-6] - paper, paper - inner[5], 0.6 * usual_contrast)
    return np.clip((ink - paper) / contrast, -1.5, 1.5)
