"""The book's derivations as data, and the panel that steps through them."""
