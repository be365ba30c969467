"""Writes reportgen/data/places.tsv. Run it after `pip install pycountry babel`."""

import gettext
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import babel
import pycountry

from reportgen.data import places

LANGUAGES = ("en", "it", "fr", "de", "es")
CREDIT = f"""\
# Made by tools/make_places.py; do not edit. Columns: id, kind, what contains it, names.
# Countries and subdivisions: ISO 3166, from Debian's iso-codes (LGPL 2.1 or later),
# through pycountry {pycountry.__version__}. Other names: Unicode CLDR (Unicode License v3),
# through Babel {babel.__version__}. Areas and groups: ISTAT, the World Bank, Eurostat and UNDP.
"""

# Each area's names, what contains it, and its regions' ISO numbers.
ITALIAN_AREAS = {
    "IT-NO": ("Nord-ovest|Italia nord-occidentale|North-west", "IT-N", "21 23 25 42"),
    "IT-NE": ("Nord-est|Italia nord-orientale|North-east", "IT-N", "32 34 36 45"),
    "IT-C": ("Centro|Italia centrale|Centro Italia|Centre|Center", "IT-CN", "52 55 57 62"),
    "IT-S": ("Sud|Italia meridionale|Meridione|Sud Italia|South", "IT-M", "65 67 72 75 77 78"),
    "IT-I": ("Isole|Italia insulare|Islands", "IT-M", "82 88"),
    "IT-N": ("Nord|Italia settentrionale|Settentrione|Nord Italia|North", "IT-CN", ""),
    "IT-M": ("Mezzogiorno|Sud e Isole|Sud-Isole|South and Islands", "IT", ""),
    "IT-CN": ("Centro-nord|Centre-north", "IT", ""),
}  # fmt: skip
EURO = "AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK"
EU = f"{EURO} CZ DK HU PL RO SE"
OECD = """AT AU BE CA CH CL CO CR CZ DE DK EE ES FI FR GB GR HU IE IL IS IT JP KR LT LU LV MX NL NO
NZ PL PT SE SI SK TR US"""
# Each group's names beyond CLDR's, and its members.
KNOWN_GROUPS = {
    "EZ": ("Euro area|Area euro|Area dell'euro|Zona euro|EA|EMU|UEM", EURO),
    "EU": ("EU|UE|EUU", EU),
    "150": ("", f"{EU} AD AL BA BY CH GB IS LI MC MD ME MK NO RS SM UA XK"),
    "EEA": ("European Economic Area|EEA", f"{EU} IS LI NO"),
    "EFTA": ("European Free Trade Association|EFTA", "CH IS LI NO"),
    "OECD": (
        "OECD|OCSE|OCDE|OED|OECD members|OECD countries|Paesi OCSE"
        "|Organisation for Economic Co-operation and Development",
        OECD,
    ),
    "G7": ("G7", "CA DE FR GB IT JP US"),
}
OTHER_GROUPS = """Arab World|ARB|Central Europe and the Baltics|CEB|Caribbean small states|CSS
East Asia & Pacific|East Asia and the Pacific|EAP|EAS|TEA|Europe & Central Asia|ECA|ECS|TEC
Early-demographic dividend|EAR|Late-demographic dividend|LTE|Pre-demographic dividend|PRE
Post-demographic dividend|PST|Fragile and conflict affected situations|FCS|Not classified|INX
Heavily indebted poor countries|HPC|IBRD only|IBD|IDA & IBRD total|IBT|IDA total|IDA|IDA blend|IDB
IDA only|IDX|Latin America & Caribbean|Latin America & the Caribbean|LAC|LCN|TLA|NAC
Least developed countries|Least developed countries: UN classification|LDC|South Asia|SAS|TSA
High income|HIC|Low income|LIC|Lower middle income|LMC|Low & middle income|LMY|Middle income|MIC
Upper middle income|UMC|High-income countries|Low-income countries|Lower-middle-income countries
Upper-middle-income countries|Middle-income countries|Middle East & North Africa|MEA|MNA|TMN
Middle East, North Africa, Afghanistan & Pakistan|Other small states|OSS|Small states|SST
Pacific island small states|PSS|SSA|SSF|TSS|Africa Eastern and Southern|AFE
Africa Western and Central|AFW|Very high human development|High human development
Medium human development|Low human development|Developing countries|Developed countries
Arab States|Small island developing states|Advanced economies|G20|East Asia|Middle East
Western Offshoots|Former USSR|USSR|Former Yugoslavia|Yugoslavia|Czechoslovakia"""
MORE_NAMES = {
    "001": "WLD|OWID_WRL|Global|Worldwide",
    "GB": "UK|Great Britain|Gran Bretagna",
    "GR": "EL",
    "HK": "Hong Kong SAR",
    "MO": "Macao SAR|Macau",
    "US": "U.S.|Stati Uniti d'America",
    "IT-32": "Trentino|Trentino-Südtirol|Trentino A.A.",
    "IT-BZ": "Bozen|Alto Adige|Provincia autonoma di Bolzano|Provincia autonoma Bolzano"
    "|P.A. Bolzano",
    "IT-TN": "Provincia autonoma di Trento|Provincia autonoma Trento|P.A. Trento",
    "IT-21": "Piedmont", "IT-23": "Aosta Valley", "IT-25": "Lombardy", "IT-52": "Tuscany",
    "IT-75": "Apulia", "IT-82": "Sicily", "IT-88": "Sardinia",
    "IT-36": "Friuli|Friuli V.G.",
}  # fmt: skip


class Table:
    def __init__(self) -> None:
        self.kinds: dict[str, str] = {}
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.names: dict[str, set[str]] = defaultdict(set)

    def add(self, code: str, kind: str, parent: str, names: Iterable[str]) -> None:
        self.kinds[code] = kind
        self.parents[code] = parent.split()
        names = [*names, *MORE_NAMES.get(code, "").split("|")]
        self.names[code] = {places.key(name) for name in names} - {""}

    def text(self) -> str:
        rows = (
            (code, kind, " ".join(self.parents[code]), " ".join(sorted(self.names[code])))
            for code, kind in sorted(self.kinds.items())
        )
        return CREDIT + "".join("\t".join(row) + "\n" for row in rows)


def in_cldr(code: str) -> list[str]:
    return [babel.Locale(language).territories.get(code, "") for language in LANGUAGES]


def add_countries(table: Table) -> None:
    for country in pycountry.countries:
        names = [getattr(country, field, "") for field in ("name", "common_name", "official_name")]
        code = country.alpha_2
        table.add(code, "country", "001", [*names, code, country.alpha_3, *in_cldr(code)])
    table.add("XK", "country", "001", ["XK", "XKX", *in_cldr("XK")])


def add_groups(table: Table) -> None:
    table.add("001", "world", "", in_cldr("001"))
    for code, (names, members) in KNOWN_GROUPS.items():
        table.add(code, "union", "001", [*names.split("|"), *in_cldr(code)])
        for member in members.split():
            table.parents[member].append(code)
    regions = [code for code in babel.Locale("en").territories if code.isdigit()]
    names = [name for code in regions if code not in table.kinds for name in in_cldr(code)]
    table.add("GROUP", "group", "001", [*names, *re.split(r"[|\n]", OTHER_GROUPS)])
    for code, kind in table.kinds.items():
        if kind == "country":  # Micronesia is both
            table.names["GROUP"] -= table.names[code]


def add_subdivisions(table: Table) -> None:
    translations = [
        gettext.translation("iso3166-2", pycountry.LOCALES_DIR, [language], fallback=True)
        for language in ("en", "it")
    ]
    for part in pycountry.subdivisions:
        names = [part.name, *(translation.gettext(part.name) for translation in translations)]
        # ISO writes "Catalunya [Cataluña]" and "Madrid, Comunidad de".
        names = [piece.split(",")[0] for name in names for piece in re.split(r"[\[\]]", name)]
        table.add(part.code, "part", part.parent_code or part.country_code, names)
    for code, (names, parent, regions) in ITALIAN_AREAS.items():
        table.add(area_id(code), "area", area_id(parent), names.split("|"))
        for region in regions.split():
            table.parents[f"IT-{region}"] = [area_id(code)]


def area_id(code: str) -> str:
    """In lower case, since IT-NO is the province of Novara."""
    return code[:2] + code[2:].lower()


if __name__ == "__main__":
    table = Table()
    add_countries(table)
    add_groups(table)
    add_subdivisions(table)
    Path(places.TABLE).write_text(table.text(), encoding="utf-8", newline="\n")
