"""Functions of x that people type. They come in others' files too, so nothing here runs code."""

from playground.models.expressions.terms import SET_ASIDE, Term, Terms, read_curve, read_terms

__all__ = ["SET_ASIDE", "Term", "Terms", "read_curve", "read_terms"]
