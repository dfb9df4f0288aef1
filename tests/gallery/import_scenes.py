"""Scenes of an import's preview and its side trips."""

from tests.gallery.staging import Scene, Type

READ = "Read what is pasted"
HEADINGS = "Date,Cards,{0} bid,{0} tricks,{0} score,{1} bid,{1} tricks,{1} score"
ROUNDS = [f"03/06/2026,3,0,1,1,2,2,{12 if n > 2 else 15 + 4 * n}" for n in range(9)]
SLIPS = ["Import", Type("Or paste cells or a link", "\n".join([HEADINGS, *ROUNDS])), READ]

LETTERS = "Cards,{0} P,{0} L,{1} P,{1} L\n3,1,1,1,2\n2,0,0,1,2\n1,1,0,1,1"
WON = [f"06/13/2026,3,1,1,11,0,2,{2 if n else 132}" for n in range(9)]
PAPER = "Round,{0},{1},{2}\n1,10,0,11\n2,12,20,0\nTotal,22,20,11"


def pasting(cells):
    return ["Import", Type("Or paste cells or a link", cells), READ]


SCENES = [
    Scene("import-headings", route="/history", taps=pasting(LETTERS)),
    Scene("import-meaning", route="/history", taps=[*pasting(LETTERS), "P"]),
    Scene("import-other-winner", route="/history", taps=pasting("\n".join([HEADINGS, *WON]))),
    Scene("import-totals", route="/history", taps=pasting(PAPER)),
    Scene("import-slips", route="/history", taps=SLIPS),
    Scene("import-slips-end", route="/history", taps=SLIPS, scroll=2000),
    Scene("import-all-mistakes", route="/history", taps=[*SLIPS, "See all 3 mistakes"]),
    Scene("import-scoring", route="/history", taps=[*SLIPS, "Change the scoring"]),
    Scene("import-formula", route="/history", taps=[*SLIPS, "Change the scoring", "Choose a scoring"]),
]
