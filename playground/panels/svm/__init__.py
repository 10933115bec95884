"""Panels of the SVM workspace."""
