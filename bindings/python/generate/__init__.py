"""Writes the repetitive parts of jib2d from the headers and the parameter table."""
