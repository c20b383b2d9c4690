"""Finds the comment that belongs to a place in a header."""

import textwrap


class Comments:
    """Places are offsets into `text`."""

    def __init__(self, text: str) -> None:
        self.text = text

    def opening(self) -> str:
        lines = self.text[: self.text.index("*/")].splitlines()
        return textwrap.dedent("\n".join(line[2:] for line in lines)).strip()

    def above(self, offset: int) -> str:
        """The nearest comment that starts a line of this paragraph, before `offset`."""
        paragraph = self.text[:offset].rpartition("\n\n")[2]
        _, found, rest = f"\n{paragraph}".rpartition("\n/*")
        return _words(rest) if found else ""

    def of_field(self, offset: int) -> str:
        """The comment that ends the line of `offset`, or else fills the lines just above it."""
        start = self.text.find("/*", offset, self.text.index("\n", offset))
        if start >= 0:
            return _words(self.text[start + 2 :])
        before, _, comment = self.text[: self.text.rindex("\n", 0, offset)].rpartition("/*")
        alone = before.rstrip(" ").endswith("\n") and comment.find("*/") == len(comment) - 2
        return _words(comment) if alone else ""


def _words(comment: str) -> str:
    lines = comment.partition("*/")[0].splitlines()
    return " ".join(line.strip().removeprefix("* ") for line in lines).strip()
