"""Data and structures."""

from . import NUMBERS, SCALARS, Dice, kind


@kind()
def data(d: Dice) -> str:
    def item(depth: int = 2) -> str:
        if depth and d.random() < 0.25:
            return f"{d.one('1 2 3 five')} dup ({d.some(lambda: item(depth - 1), 1, 3)})"
        return d.one(f"?;1;-1;200;'x';\"ab\";{d.constant(1)};{d.one(NUMBERS)};5;9", ";")

    def real() -> str:
        return f"{d.uniform(-999, 999):.{d.randint(1, 12)}f}" + d.one(f",,e{d.randint(-30, 30)}", ",")

    if d.random() < 0.5:
        definition = d.one(f"db dw dd df dq dt {SCALARS} ") + " " + d.some(item, 1, 4)
    else:
        definition = d.one("real4 real8 real10 dd dq dt") + " " + d.some(real, 1, 4)
    return f"d# {definition}\ndb {d.one('sizeof lengthof size length type')} d#"


@kind()
def structure(d: Dice) -> str:
    def field(depth: int) -> tuple[str, str]:
        name, scalar, count = f"f{d.getrandbits(16)}", d.one(SCALARS + " fword tbyte"), d.randint(1, 4)
        if depth and d.random() < 0.2:
            sort = d.one("struct union")
            inner = [field(depth - 1) for _ in range(d.randint(1, 3))]
            given = ",".join(value for _, value in inner[: 1 if sort == "union" else None])
            return "\n".join([f"{sort} {d.choice(('', name))}", *(line for line, _ in inner), "ends"]), f"<{given}>"
        line, value = d.choice(
            [
                (f"{scalar} {d.one('? 0 7')}", d.one("1 -2 ? five")),
                (f"{scalar} {count} dup ({d.one('? 3')})", d.one("<1> {2} <1,2> <>")),
                ("db 'abcd'", d.one("'x' 'wxyz'")),
                (f"Pair <{d.one('1 2 3,4')}>", d.one("<> <5> {,6}")),
                (f"Pair {count} dup (<>)", d.one("<<1>> {<>,<,2>}")),
                ("Bits <1, 2>", d.one("<> <,3> <7,7,7>")),
                ("dd vd", d.one("0 later")),
            ]
        )
        return f"{name} {line}", value if d.random() < 0.7 else ""

    fields = [field(2) for _ in range(d.randint(1, 5))]
    sort = d.one("struct struct struct union")
    given = ",".join(value for _, value in fields[: 1 if sort == "union" else d.randint(0, len(fields))])
    lines = [f"S# {sort} {d.one(',,1,2,4,8,16', ',')}", *(line for line, _ in fields), "S# ends"]
    lines += [f"T# struct {d.one('1 4 8')}", "db 1", "inner S# <>", "T# ends"]
    return "\n".join([*lines, f"S# <{given}>", "dw sizeof S#, T#.inner, sizeof T#"])
