"""A folder that runs without Python, for the system that builds it."""
