"""Values that programs get wrong, and ways to plant one in good data."""

import copy

from hypothesis import strategies as st

TEXTS = ["", " ", "\0", "ABCD\0FGH", "%_\\'\"", "\x1b[2J\n", "ﷺ" * 20, "🀄" * 300, "x" * 3000]
AWKWARD = [*TEXTS, None, True, 0.5, 1e308, [], {}, [[]], [None], {"": {}}]
NUMBERS = [-1, 0, 1, 2, 3, 2**31, 2**63, -(2**63) - 1, 10**30]

anything = st.sampled_from(AWKWARD) | st.sampled_from(NUMBERS) | st.text(max_size=8)


@st.composite
def damaged(draw, data):
    """A copy of the data with a few of its parts, at any depth, replaced, doubled or removed."""
    data = copy.deepcopy(data)
    for _ in range(draw(st.integers(1, 3))):
        part = data
        while part:
            keys = list(part) if isinstance(part, dict) else range(len(part))
            key = draw(st.sampled_from(keys))
            if isinstance(part[key], dict | list) and part[key] and draw(st.integers(0, 4)) < 4:
                part = part[key]
                continue
            how = draw(st.sampled_from(["alike", "any", "neighbour", "remove"]))
            if how == "alike":
                part[key] = draw(st.sampled_from(TEXTS if isinstance(part[key], str) else NUMBERS))
            elif how == "remove":
                del part[key]
            else:
                other = anything if how == "any" else st.sampled_from(keys).map(part.__getitem__)
                part[key] = copy.deepcopy(draw(other))
            break
    return data
