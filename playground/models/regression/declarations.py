"""The parameters of the regression models, other than those of their bases."""

import math

from playground.models.parameters import Choice, Number, Switch
from playground.text import translatable

LAMBDA_PARAMETER = Number(
    translatable("Regularisation"),
    translatable("How much large weights cost. Off gives maximum likelihood."),
    symbol="λ",
    slider=(math.exp(-30), math.exp(5)),
    limits=(1e-30, 1e30),
    scale="ln",
    beyond=0,
)
Q_PARAMETER = Number(
    translatable("Exponent"),
    translatable("The power of each weight in the penalty: 2 is ridge and 1 is the lasso."),
    symbol="q",
    slider=(0.3, 4),
)
PENALIZE_BIAS_PARAMETER = Switch(
    translatable("Penalise the bias w₀"),
    translatable("When this is off, the curve can move up and down at no cost."),
)
ALPHA_PARAMETER = Number(
    translatable("Prior precision"),
    translatable("How firmly the weights are believed to be small before any point is seen."),
    symbol="α",
    slider=(1e-6, 1e3),
    limits=(1e-30, 1e30),
    scale="log",
    unit="prior",
    start=0.02,
)
BETA_PARAMETER = Number(
    translatable("Noise precision"),
    translatable("One over the variance of the noise on the targets."),
    symbol="β",
    slider=(0.04, 4e5),
    limits=(1e-30, 1e30),
    scale="log",
    unit="noise",
    start=100,
)
ETA_PARAMETER = Number(
    translatable("Learning rate"),
    translatable("How far each point moves the weights. Too large a rate diverges."),
    symbol="η",
    slider=(1e-4, 10),
    limits=(1e-300, 1e30),
    scale="log",
)
ORDER_PARAMETER = Choice(
    translatable("Order"),
    translatable("The order in which the points are presented."),
    {
        "given": translatable("As added"),
        "sorted": translatable("Left to right"),
        "shuffled": translatable("Shuffled for each pass"),
        "random": translatable("Drawn at random"),
    },
)
STEPS_PARAMETER = Number(
    translatable("Steps"),
    translatable("How many points have been presented, one at a time."),
    symbol="τ",
    slider=(0, 10_000),
    limits=(0, 1_000_000),
    scale="whole",
)
SEED_PARAMETER = Number(
    translatable("Seed"),
    translatable("The same seed gives the same random order."),
    slider=(0, 2**63 - 1),
    scale="whole",
)
