"""Jumps and alignment."""

from . import Dice, kind


@kind()
def jumps(d: Dice) -> str:
    count = d.randint(2, 7)
    lines = ["align 16"]
    for label in range(count):
        lines.append(f"L#_{label}:")
        for _ in range(d.randint(1, 3)):
            jump = f"{d.one('jmp jz jmp jnc call')} L#_{d.randrange(count + 1)}"
            gap = d.choice((d.randint(1, 9), d.randint(20, 64), d.randint(100, 126)))
            filler = [f"align {d.one('4 8 16')}", f"db {gap} dup (0)", f"db {gap} dup (0)", "push seven"]
            lines.append(d.choice([jump] * 3 + filler))
    return "\n".join([*lines, f"L#_{count}:", f"dw $ - L#_{d.randrange(count)}"])
