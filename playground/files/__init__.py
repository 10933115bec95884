"""Reading and writing tables, scenes and results."""
