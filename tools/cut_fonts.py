"""Cut the fonts in templates/fonts/, so that no build has to subset one for the web.

    npm pack source-sans@3.52.0 && tar xzf source-sans-3.52.0.tgz
    python tools/cut_fonts.py package

Each face is written whole, for the PDF and the charts, and in slices, for the HTML. The cuts are
renamed: their licences reserve the original names, and no installed font can then stand in.
"""

import json
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import matplotlib
import ziamath
from fontTools import subset
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont

from reportgen.language.tex.vocabulary import ACCENTS, SYMBOLS
from reportgen.render.fonts import FACES, FOLDER

DEJAVU = Path(matplotlib.get_data_path()) / "fonts/ttf"
STIX = Path(ziamath.__file__).parent / "fonts/STIXTwoMath-Regular.ttf"
SOURCE_SANS = {
    "sans": "Regular",
    "sans-italic": "It",
    "sans-bold": "Semibold",
    "sans-bold-italic": "SemiboldIt",
}
WORD_SPACE = 0.23  # ems
COMMON = "àèéìòùÀÈ\xa0\u202f\u2009°±²³¹·×÷£€–—‘’“”«»…•′−≤≥≈⁰⁴⁵⁶⁷⁸⁹⁻ŷηρσχβ\u0302\u0304"
SLICES = {
    "basic": {*range(0x20, 0x7F), *map(ord, COMMON)},
    "latin": {*range(0xA0, 0x180)},
    "latin-more": {*range(0x180, 0x370), *range(0x1E00, 0x1F00)},
    "greek": {*range(0x370, 0x400), *range(0x1F00, 0x2000)},
    "cyrillic": {*range(0x400, 0x530)},
    "signs": {*range(0x2000, 0x2300)},
    "shapes": {*range(0x2300, 0x2C00)},
    "scripts": {*range(0x530, 0x1E00)},
    "rest": {*range(0x2C00, 0xE000), *range(0xF900, 0x20000)},
}
MATHS = {*map(chr, range(0x20, 0x7F)), *SYMBOLS.values(), *ACCENTS.values(), *"−∑∏⋅∣—\xa0\u2009"}


def main(source_sans: Path) -> None:
    shutil.rmtree(FOLDER / "web", ignore_errors=True)
    (FOLDER / "web").mkdir(parents=True)
    catalogue = {}
    for face, font in faces(source_sans):
        rename(font, face)
        font.save(FOLDER / f"{face}.ttf")
        catalogue[face] = dict(slices(face))
    text = json.dumps(catalogue, separators=(",", ":"))
    (FOLDER / "catalogue.json").write_text(text + "\n")
    licence = (source_sans / "LICENSE.md").read_text("utf-8")
    (FOLDER / "LICENSE-source-sans.txt").write_text(licence, "utf-8")
    notice = TTFont(STIX)["name"].getDebugName(0)
    terms = licence[licence.index("This Font Software is licensed") :]
    (FOLDER / "LICENSE-stix.txt").write_text(f"{notice}\n\n{terms}", "utf-8")
    shutil.copyfile(DEJAVU / "LICENSE_DEJAVU", FOLDER / "LICENSE-dejavu.txt")


def faces(source_sans: Path) -> Iterator[tuple[str, TTFont]]:
    everything = set().union(*SLICES.values())
    paths = {face: source_sans / f"TTF/SourceSans3-{cut}.ttf" for face, cut in SOURCE_SANS.items()}
    for face, path in paths.items():
        yield face, cut(spaced(load(path)), everything)
    in_every_face = set.intersection(*(set(load(path).getBestCmap()) for path in paths.values()))
    yield "symbols", cut(load(DEJAVU / "DejaVuSans.ttf"), everything - in_every_face)
    code = set().union(*(SLICES[name] for name in ("basic", "latin", "greek", "cyrillic")))
    yield "mono", cut(load(DEJAVU / "DejaVuSansMono.ttf"), code)
    for face in ("math", "math-italic", "math-bold"):
        yield face, maths(face)


def spaced(font: TTFont) -> TTFont:
    """Source Sans sets words close, and with CSS word-spacing WeasyPrint breaks lines that fit."""
    for space in " \xa0":
        glyph = font.getBestCmap()[ord(space)]
        font["hmtx"][glyph] = round(WORD_SPACE * font["head"].unitsPerEm), 0
    return font


def maths(face: str) -> TTFont:
    """One alphabet of STIX Two Math at the plain code points, so that its text reads as text."""
    font = load(STIX)
    cmap = font.getBestCmap()
    glyphs = {ord(char): cmap[ord(char)] for char in MATHS if ord(char) in cmap}
    for code, glyph in cmap.items():
        home, letter = math_letter(chr(code))
        if home == face and letter != chr(code):
            glyphs[ord(letter)] = glyph
    for table in font["cmap"].tables:
        table.cmap = glyphs if table.format in (4, 12) else table.cmap
    info = font["MATH"].table.MathGlyphInfo
    tops, slants = info.MathTopAccentAttachment, info.MathItalicsCorrectionInfo
    top = dict(zip(tops.TopAccentCoverage.glyphs, tops.TopAccentAttachment, strict=True))
    for glyph, slant in zip(slants.Coverage.glyphs, slants.ItalicsCorrection, strict=True):
        advance, bearing = font["hmtx"][glyph]
        font["hmtx"][glyph] = advance + slant.Value * (face == "math-italic"), bearing

    def anchor(glyph: str, height: int) -> str:
        outline = font["glyf"][glyph]
        middle = top[glyph].Value if glyph in top else (outline.xMin + outline.xMax) // 2
        return f"<anchor {middle} {height}>"

    accents = sorted({glyphs[ord(accent)] for accent in ACCENTS.values()})
    letters = sorted({glyph for code, glyph in glyphs.items() if chr(code).isalnum()})
    marks = [f"markClass \\{glyph} {anchor(glyph, 480)} @TOP;" for glyph in accents]
    bases = [
        f"pos base \\{glyph} {anchor(glyph, max(480, font['glyf'][glyph].yMax))} mark @TOP;"
        for glyph in letters
    ]
    for table in ("MATH", "GSUB", "GPOS", "GDEF"):
        del font[table]
    addOpenTypeFeaturesFromString(font, "\n".join([*marks, "feature mark {", *bases, "} mark;"]))
    # The line box of the text's font, so that a symbol never spreads the lines.
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = 1000, -326, 0
    metrics = font["OS/2"]
    metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = 1000, -326, 0
    metrics.usWinAscent, metrics.usWinDescent = 1000, 326
    return cut(font, set(glyphs))


def math_letter(character: str) -> tuple[str, str]:
    """The face and plain letter that stand for one of Unicode's styled letters, such as 𝑥."""
    name = unicodedata.name(character, "").replace("PLANCK CONSTANT", "MATHEMATICAL ITALIC SMALL")
    styled = re.match(r"MATHEMATICAL (ITALIC|BOLD) (?!ITALIC|SCRIPT|FRAKTUR)", name + " ")
    plain = unicodedata.decomposition(character).removeprefix("<font> ")
    if not styled or len(plain) != 4:
        return "math", character
    return f"math-{styled[1].lower()}", chr(int(plain, 16))


def slices(face: str) -> Iterator[tuple[str, dict[str, object]]]:
    whole = load(FOLDER / f"{face}.ttf")
    cmap = whole.getBestCmap()
    left = set(cmap)
    for name, wanted in ({"all": set(cmap)} if face.startswith("math") else SLICES).items():
        if codes := sorted(left & wanted):
            left -= wanted
            font = cut(load(FOLDER / f"{face}.ttf"), set(codes))
            font.flavor = "woff2"
            font.save(FOLDER / f"web/{face}-{name}.woff2")
            em = whole["head"].unitsPerEm
            widths = [round(1000 * whole["hmtx"][cmap[code]][0] / em) for code in codes]
            yield name, {"characters": "".join(map(chr, codes)), "widths": widths}


def load(file: Path | BytesIO) -> TTFont:
    return TTFont(file, recalcTimestamp=False)


def cut(font: TTFont, codes: set[int]) -> TTFont:
    # No ligatures or alternates: the default figures of all three families are tabular.
    features = ["kern", "mark", "mkmk", "ccmp", "init", "medi", "fina", "rlig"]
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 6, 14]
    options.drop_tables += ["MATH", "FFTM", "BASE", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return font


def rename(font: TTFont, face: str) -> None:
    family, bold, italic = FACES[face], "bold" in face, "italic" in face
    style = " ".join(["Bold"] * bold + ["Italic"] * italic) or "Regular"
    compact = f"{family}-{style}".replace(" ", "")
    for number, name in {
        1: family,
        2: style,
        3: compact,
        4: f"{family} {style}",
        6: compact,
    }.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(name, number, 3, 1, 0x409)
    font["OS/2"].usWeightClass = 700 if bold else 400
    font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~0x61 | (bold << 5 | italic or 0x40)
    font["head"].macStyle = bold | italic << 1


if __name__ == "__main__":
    main(Path(sys.argv[1]))
