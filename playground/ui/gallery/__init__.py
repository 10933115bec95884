"""The gallery of lessons and ideas."""
