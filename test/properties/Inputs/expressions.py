"""Assembles random constant expressions, and checks their values against Python's arithmetic.

    expressions.py SEED COUNT BITS ASSEMBLER...

ml keeps a sign apart from the 64 bits. An operand stays within 63 bits and is no negative zero, so
that the sign cannot show. BITS is the width of the longest literal.
"""

import operator
import random
import subprocess
import sys
from pathlib import Path

from coffdump import Object

rng = random.Random(int(sys.argv[1]))
count, bits = int(sys.argv[2]), int(sys.argv[3])
MASK = (1 << 64) - 1
OR, AND, NOT, RELATION, SUM, PRODUCT, SIGN, ATOM = range(8)


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


# Precedence, value, and whether a right operand will do.
BINARY = {
    "or": (OR, lambda a, b: (a | b) & MASK, None),
    "xor": (OR, lambda a, b: (a ^ b) & MASK, None),
    "and": (AND, lambda a, b: a & b & MASK, None),
    **{name: (RELATION, lambda a, b, name=name: -getattr(operator, name)(a, b), None)
       for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "+": (SUM, operator.add, None),
    "-": (SUM, operator.sub, None),
    "*": (PRODUCT, operator.mul, None),
    "/": (PRODUCT, quotient, bool),
    "mod": (PRODUCT, lambda a, b: a - quotient(a, b) * b, lambda b: b > 0),
    "shl": (PRODUCT, lambda a, b: a << b & MASK, lambda b: 0 <= b < 64),
    "shr": (PRODUCT, lambda a, b: (a & MASK) >> b, lambda b: 0 <= b < 64),
}
UNARY = {
    "-": (SIGN, operator.neg),
    "not": (NOT, lambda a: ~a & MASK),
    "lowword": (SIGN, lambda a: a & 0xFFFF),
    "highword": (SIGN, lambda a: a >> 16 & 0xFFFF),
}
constants = {f"{when}{n}": rng.getrandbits(rng.randint(1, 20)) for when in ("Early", "Late") for n in range(8)}


def leaf():
    if rng.random() < 0.1:
        return *rng.choice([*constants.items()]), ATOM
    value = rng.getrandbits(rng.choice((1, 3, 5, 8, 16, bits - 1)))
    return rng.choice(("{}", "0{:x}h", "{:b}y", "{:o}q", "{}t")).format(value), value, ATOM


def may_be_negative_zero(text, value):
    return value == 0 and any(word in text for word in ("-", "eq", "ne", "lt", "le", "gt", "ge"))


def operand(depth, least):
    """Gives text and value, with parentheses only where the precedence needs them."""
    while True:
        text, value, level = expression(depth)
        if abs(value) < 1 << 63 and not may_be_negative_zero(text, value):
            return (text if level >= least else f"({text})"), value


def expression(depth):
    if depth == 0 or rng.random() < 0.2:
        return leaf()
    if rng.random() < 0.2:
        name, (level, compute) = rng.choice([*UNARY.items()])
        text, value = operand(depth - 1, ATOM if level == SIGN else level)
        if name == "not" and value < -(1 << 31):  # where ml keeps the sign
            return expression(depth)
        return f"{name} {text}", compute(value), level
    name, (level, compute, allows) = rng.choice([*BINARY.items()])
    (left, a), (right, b) = operand(depth - 1, level), operand(depth - 1, level + 1)
    if allows and not allows(b):
        return expression(depth)
    return f"{left} {name} {right}", compute(a, b), level


def define(when):
    return [f"{name} = {value}" for name, value in constants.items() if name.startswith(when)]


cases = [operand(3, OR) for _ in range(count)]
lines = [".386", ".model flat"] * (bits == 32) + [".data", *define("Early")]
lines += [f"dq {text}" for text, _ in cases] + [*define("Late"), "end\n"]
Path("expressions.asm").write_text("\n".join(lines))
subprocess.run([*sys.argv[4:], "-nologo", "-c", "expressions.asm"], check=True)
data = next(s.data for s in Object(Path("expressions.obj").read_bytes()).sections if s.name == ".data")

for index, (text, value) in enumerate(cases):
    found = int.from_bytes(data[index * 8:][:8], "little")
    assert found == value & MASK, f"{text} is {found:x}h, not {value & MASK:x}h"
print(f"{count} values are right")
