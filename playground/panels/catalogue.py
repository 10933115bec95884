"""What the gallery says: the book's name for each section, and a line for each panel."""

from playground.text import tr, translatable

SECTIONS = {
    "1.3": translatable("Model selection"),
    "3.1": translatable("Linear basis function models"),
    "3.1.1": translatable("Maximum likelihood and least squares"),
    "3.1.2": translatable("Geometry of least squares"),
    "3.1.3": translatable("Sequential learning"),
    "3.1.4": translatable("Regularised least squares"),
    "3.1.5": translatable("Multiple outputs"),
    "3.2": translatable("The bias–variance decomposition"),
    "3.3": translatable("Bayesian linear regression"),
    "3.5": translatable("The evidence approximation"),
    "6.4": translatable("Gaussian processes"),
    "7.1": translatable("Maximum margin classifiers"),
    "7.1.1": translatable("Overlapping class distributions"),
    "7.1.2": translatable("Relation to logistic regression"),
    "7.1.3": translatable("Multiclass SVMs"),
    "7.1.4": translatable("SVMs for regression"),
    "7.2": translatable("Relevance vector machines"),
    "E": translatable("Lagrange multipliers"),
}

# By the panel's key. Each must fit two rows of a card.
SUMMARIES = {
    # Both tasks.
    "comparison": translatable("Pin fits, and score them side by side."),
    "relevance": translatable("The evidence prunes all but a few points."),
    # Regression.
    "regression_derivations": translatable("Each equation, worked out on your points."),
    "bases": translatable("The fit is a weighted sum of fixed curves."),
    "locality": translatable("Move one point: how far does the change reach?"),
    "weights": translatable("Drag the weights, and try to beat least squares."),
    "likelihood": translatable("Gaussian noise turns errors into probabilities."),
    "design": translatable("Φ has a row for each point, a column for each φⱼ."),
    "residuals": translatable("What the fit misses, and whether it is only noise."),
    "geometry": translatable("The fit is the projection of t onto a subspace."),
    "sequential": translatable("Learn the weights one point at a time."),
    "penalty": translatable("Why the lasso gives zeros, and ridge does not."),
    "paths": translatable("Watch each weight shrink as λ grows."),
    "overfitting": translatable("Training error falls while test error rises."),
    "outputs": translatable("Several targets share one design matrix."),
    "bias_variance": translatable("Fit many data sets, and split the error."),
    "posterior": translatable("Each point narrows the belief about w."),
    "equivalent_kernel": translatable("A prediction is a weighted sum of the targets."),
    "evidence": translatable("Choose a model without any test points."),
    "process": translatable("A kernel is a prior over whole curves."),
    "svr": translatable("Errors inside the tube cost nothing."),
    # Classification.
    "svm_derivations": translatable("Each equation, worked out on your points."),
    "own_line": translatable("Draw a boundary, and try for the widest margin."),
    "distance": translatable("Rescaling w and b moves no boundary."),
    "parzen": translatable("Narrow kernels lead to the maximum margin."),
    "duality": translatable("Two problems that reach the same value."),
    "ascent": translatable("Follow the solver, two multipliers at a time."),
    "multipliers": translatable("Which points have aₙ > 0, and why."),
    "sparsity": translatable("Only support vectors add to a prediction."),
    "bias": translatable("Every point on the margin gives the same b."),
    "separability": translatable("A line separates classes whose hulls do not meet."),
    "feature_space": translatable("A curved boundary is flat in feature space."),
    "nu": translatable("ν bounds the margin errors and the support vectors."),
    "selection": translatable("A map of the cross-validation error."),
    "evaluation": translatable("Move the threshold, and trade one error for the other."),
    "platt": translatable("A sigmoid turns y(x) into a probability."),
    "error_function": translatable("The hinge, beside the logistic and squared errors."),
    "pulls": translatable("In logistic regression no point drops out."),
    "classes": translatable("Two-class machines vote among several classes."),
    "lagrange": translatable("At the optimum, the two gradients are parallel."),
    "half_planes": translatable("Each point rules out half of the (w, b) plane."),
}


def section_number(section: str) -> str:
    return tr("App. {letter}", letter=section) if section.isalpha() else f"§{section}"
