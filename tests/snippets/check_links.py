"""Checks that each relative link in the Markdown pages leads to a file, and to a heading in it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")


def prose(page):
    return FENCED.sub("", page.read_text())


def anchors(page):
    """As GitHub names them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


faults, reached = [], {ROOT / "README.md"}
for page in PAGES:
    for path, anchor in LINK.findall(re.sub(r"`[^`]*`", "", prose(page))):
        target = (page.parent / path).resolve() if path else page
        if not target.exists():
            faults.append(f"{page}: there is no {path}")
        elif anchor and anchor not in anchors(target):
            faults.append(f"{page}: {target.name} has no heading #{anchor}")
        if target != page:
            reached.add(target)

for file in [*PAGES, *ROOT.glob("docs/images/*.png"), *ROOT.glob("docs/images/*.gif")]:
    if file not in reached:
        faults.append(f"{file}: no page links to it")
sys.exit("\n".join(faults) or None)
