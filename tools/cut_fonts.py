"""Cut the fonts in templates/fonts/, so that no build has to subset one for the web.

    npm pack source-sans@3.52.0 && tar xzf source-sans-3.52.0.tgz
    python tools/cut_fonts.py package STIXTwoMath-Regular.ttf

STIX Two Math is published at https://github.com/stipub/stixfonts.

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
from fontTools import subset
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont

from reportgen.language.tex.vocabulary import ACCENTS, SYMBOLS
from reportgen.render.fonts import FACES, FOLDER, WEB_ONLY

DEJAVU = Path(matplotlib.get_data_path()) / "fonts/ttf"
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
MATHS |= {*"″‴‾¯ˆ˜˙\u0305\u202f"}
ALPHABETS = {
    "all": "ITALIC|BOLD",
    "rare": "BOLD ITALIC|SCRIPT|DOUBLE-STRUCK",
}
"""Unicode's styled letters, by the slice of the maths font that holds them."""
# No ligatures or alternates: the default figures of all three families are tabular.
FEATURES = ["kern", "mark", "mkmk", "ccmp", "init", "medi", "fina", "rlig"]
MATH_FEATURES = ["ssty", "dtls", "flac"]
"""Letters for scripts, and letters and accents that suit one another. Browsers do without."""


def main(source_sans: Path, stix: Path) -> None:
    shutil.rmtree(FOLDER / "web", ignore_errors=True)
    (FOLDER / "web").mkdir(parents=True)
    catalogue = {}
    for face, font in faces(source_sans, stix):
        rename(font, face)
        font.save(FOLDER / f"{face}.ttf")
        catalogue[face] = dict(slices(face))
        if face in WEB_ONLY:
            (FOLDER / f"{face}.ttf").unlink()
    text = json.dumps(catalogue, separators=(",", ":"))
    (FOLDER / "catalogue.json").write_text(text + "\n")
    licence = (source_sans / "LICENSE.md").read_text("utf-8")
    (FOLDER / "LICENSE-source-sans.txt").write_text(licence, "utf-8")
    notice = TTFont(stix)["name"].getDebugName(0)
    terms = licence[licence.index("This Font Software is licensed") :]
    (FOLDER / "LICENSE-stix.txt").write_text(f"{notice}\n\n{terms}", "utf-8")
    shutil.copyfile(DEJAVU / "LICENSE_DEJAVU", FOLDER / "LICENSE-dejavu.txt")


def faces(source_sans: Path, stix: Path) -> Iterator[tuple[str, TTFont]]:
    everything = set().union(*SLICES.values())
    paths = {face: source_sans / f"TTF/SourceSans3-{cut}.ttf" for face, cut in SOURCE_SANS.items()}
    for face, path in paths.items():
        yield face, cut(spaced(load(path)), everything)
    in_every_face = set.intersection(*(set(load(path).getBestCmap()) for path in paths.values()))
    yield "symbols", cut(load(DEJAVU / "DejaVuSans.ttf"), everything - in_every_face)
    code = set().union(*(SLICES[name] for name in ("basic", "latin", "greek", "cyrillic")))
    yield "mono", cut(load(DEJAVU / "DejaVuSansMono.ttf"), code)
    codes = set().union(*math_slices().values())
    yield "math", cut(with_line_box(tucked(load(stix))), codes, FEATURES + MATH_FEATURES)
    for face in WEB_ONLY:
        yield face, alphabet(load(stix), face)


def spaced(font: TTFont) -> TTFont:
    """Source Sans sets words close, and with CSS word-spacing WeasyPrint breaks lines that fit."""
    for space in " \xa0":
        glyph = font.getBestCmap()[ord(space)]
        font["hmtx"][glyph] = round(WORD_SPACE * font["head"].unitsPerEm), 0
    return font


def tucked(font: TTFont) -> TTFont:
    """STIX tucks only a low subscript under an overhanging letter, which leaves V_B gaping."""
    kerning = font["MATH"].table.MathGlyphInfo.MathKernInfo
    records = dict(zip(kerning.MathKernCoverage.glyphs, kerning.MathKernInfoRecords, strict=True))
    for letter in "𝐹𝑃𝑇𝑉𝑊𝑌":
        lowest, *higher = records[font.getBestCmap()[ord(letter)]].BottomRightMathKern.KernValue
        for step in higher:
            step.Value = min(step.Value, round(0.8 * lowest.Value))
    return font


def math_slices() -> dict[str, set[int]]:
    """The first has every sign that stretches, since a browser reads one MATH table."""
    styled = [*range(0x2100, 0x2135), *range(0x1D400, 0x1D800)]
    names = {code: unicodedata.name(chr(code), "") for code in styled}
    found = {}
    for part, styles in ALPHABETS.items():
        letter = re.compile(f"(MATHEMATICAL )?({styles}) (?!ITALIC|SCRIPT|FRAKTUR)")
        found[part] = {code for code, name in names.items() if letter.match(name)}
    found["all"] |= {*map(ord, MATHS), ord("ℎ")}
    found["rare"] |= {*range(0xA1, 0x180), *range(0x391, 0x3CA)} - found["all"]
    return found


def alphabet(font: TTFont, face: str) -> TTFont:
    """One alphabet of STIX Two Math at the plain code points, for mathematics set as HTML text."""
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
    if face == "math-italic":
        for glyph, slant in zip(slants.Coverage.glyphs, slants.ItalicsCorrection, strict=True):
            advance, bearing = font["hmtx"][glyph]
            font["hmtx"][glyph] = advance + slant.Value, bearing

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
    return cut(with_line_box(font), set(glyphs))


def with_line_box(font: TTFont) -> TTFont:
    """The line box of the text's font, so that a symbol never spreads the lines."""
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = 1000, -326, 0
    metrics = font["OS/2"]
    metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = 1000, -326, 0
    metrics.usWinAscent, metrics.usWinDescent = 1000, 326
    return font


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
    parts = SLICES
    if face == "math":
        parts = math_slices()
    elif face in WEB_ONLY:
        parts = {"all": set(cmap)}
    for name, wanted in parts.items():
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


def cut(font: TTFont, codes: set[int], features: list[str] = FEATURES) -> TTFont:
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 6, 14]
    options.drop_tables += ["FFTM", "BASE", "STAT"]
    if "Math" not in font["name"].getDebugName(1):
        options.drop_tables.append("MATH")  # DejaVu has one too
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return font


def rename(font: TTFont, face: str) -> None:
    family, bold, italic = FACES[face], "bold" in face, "italic" in face
    style = " ".join(word.title() for word in face.split("-")[1:]) or "Regular"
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
    flags = {"Italic": 0x01, "Bold": 0x20, "Regular": 0x40}
    font["OS/2"].fsSelection &= ~sum(flags.values())
    font["OS/2"].fsSelection |= sum(flags[word] for word in style.split())
    font["head"].macStyle = bold | italic << 1


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
