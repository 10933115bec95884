"""A tree as plain arithmetic and as LaTeX. Neither holds a letter of what was typed."""

from playground.models.expressions.tree import Node

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "negative": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_LATEX_NAMES = {
    "log": r"\ln",
    "log2": r"\log_{2}",
    "log10": r"\log_{10}",
    "sigmoid": r"\sigma",
    "pi": r"\pi ",
}


def _binding(node: Node) -> int:
    return _BINDING.get(node.name, _ATOM)


def _digits(node: Node) -> str:
    return repr(node.value).removesuffix(".0")


def arithmetic(node: Node) -> str:
    """With {0} for x, and every operator written out."""

    def part(inner: Node, binding: int) -> str:
        return arithmetic(inner) if _binding(inner) >= binding else f"({arithmetic(inner)})"

    match node.name, node.arguments:
        case "x", ():
            return "{0}"
        case name, ():
            return _digits(node) if name == "number" else name
        case "negative", (a,):
            return f"-{part(a, _ATOM)}"
        case "+" | "-", (a, b):
            return f"{arithmetic(a)} {node.name} {part(b, _PRODUCT)}"
        case "*" | "/", (a, b):
            return f"{part(a, _PRODUCT)}{node.name}{part(b, _POWER)}"
        case "^", (a, b):
            return f"{part(a, _ATOM)}^{part(b, _ATOM)}"
    return f"{node.name}({', '.join(map(arithmetic, node.arguments))})"


def latex(node: Node) -> str:
    def part(inner: Node, binding: int) -> str:
        is_compound = inner.name == "number" and "e" in _digits(inner) and binding == _ATOM
        is_bare = _binding(inner) >= binding and not is_compound
        return latex(inner) if is_bare else f"({latex(inner)})"

    match node.name, node.arguments:
        case "number", ():
            mantissa, _, exponent = _digits(node).partition("e")
            return rf"{mantissa}\times 10^{{{int(exponent)}}}" if exponent else mantissa
        case name, ():
            return _LATEX_NAMES.get(name, f"{name} ")
        case "negative", (a,):
            return f"-{part(a, _PRODUCT)}"
        case "+" | "-", (a, b):
            return f"{latex(a)}{node.name}{part(b, _PRODUCT)}"
        case "*", (a, b):
            # −2x needs no bracket, but (1/2)x does.
            left = part(a, {"negative": _SUM, "/": _POWER}.get(a.name, _PRODUCT))
            right = part(b, _POWER)
            return left + (r"\cdot " if right[0].isdigit() else r"\," * bool(b.arguments)) + right
        case "/", (a, b):
            return f"{part(a, _PRODUCT)}/{part(b, _POWER)}"
        case "^", (a, b):
            return f"{{{part(a, _ATOM)}}}^{{{latex(b)}}}"
        case "sqrt", (a,):
            return rf"\sqrt{{{latex(a)}}}"
        case "abs", (a,):
            return f"|{latex(a)}|"
    name = _LATEX_NAMES.get(node.name, rf"\mathrm{{{node.name}}}")
    return f"{name}({','.join(map(latex, node.arguments))})"
