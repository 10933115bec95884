"""Linear basis function models (§3.1–3.5)."""
