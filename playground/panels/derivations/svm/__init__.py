"""The derivations of §7.1."""
