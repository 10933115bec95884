"""The derivations of §3.1, and the predictive distribution of §3.3."""
