"""Scenes of an import's preview and its side trips."""

from tests.gallery.staging import Scene, Type

READ = "Read what is pasted"
HEADINGS = "Date,Cards,{0} bid,{0} tricks,{0} score,{1} bid,{1} tricks,{1} score"
ROUNDS = [f"03/06/2026,3,0,1,1,2,2,{12 if n > 2 else 15 + 4 * n}" for n in range(9)]
SLIPS = ["Import", Type("Or paste cells or a link", "\n".join([HEADINGS, *ROUNDS])), READ]

SCENES = [
    Scene("import-slips", route="/history", taps=SLIPS),
    Scene("import-slips-end", route="/history", taps=SLIPS, scroll=2000),
    Scene("import-all-slips", route="/history", taps=[*SLIPS, "See all 3 slips"]),
    Scene("import-scoring", route="/history", taps=[*SLIPS, "Change the scoring"]),
    Scene("import-formula", route="/history", taps=[*SLIPS, "Change the scoring", "A mode or formula"]),
]
