"""The main canvas and its mouse tools."""
