"""Writes the repetitive parts of the JavaScript and C# packages, and the API reference."""
