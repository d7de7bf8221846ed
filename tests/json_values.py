"""Hypothesis strategies for JSON at its most awkward, and for damage to a document."""

from hypothesis import strategies as st

TEXT = st.text(st.characters(), max_size=6) | st.sampled_from(
    ["\ud800", "\x00\x1b\x7f", "\u2028", "😀", "\uffff"]
)
NUMBERS = (
    st.integers(-2, 20) | st.sampled_from([2**53 - 1, 2**53, -(2**53), 1 - 2**53, 10**400]) | st.floats()
)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=8,
)


def damage(data, document):
    """Replaces, removes or adds one value, at any depth, in place."""
    while True:
        key = data.draw(
            st.sampled_from(list(document) if isinstance(document, dict) else range(len(document)))
        )
        inner = document[key]
        if not (inner and isinstance(inner, dict | list) and data.draw(st.integers(0, 4))):
            break
        document = inner
    how = data.draw(st.sampled_from(["replace", "replace", "remove", "add"]))
    if how == "remove":
        del document[key]
    elif how == "add" and isinstance(document, dict):
        document["extra"] = data.draw(VALUES)
    else:
        document[key] = data.draw(VALUES)
