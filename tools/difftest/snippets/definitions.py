"""Data and structures."""

from . import NUMBERS, SCALARS, Dice, kind

NEWLINE = "\n"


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
        name, scalar, count = f"f{d.getrandbits(12)}", d.one(SCALARS + " fword tbyte"), d.randint(1, 4)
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
    return "\n".join([*lines, f"S# <{given}>", "dw sizeof S#"])


@kind()
def offsets(d: Dice) -> str:
    """Where the fields of a structure lie, and where it lies in another."""
    names: list[str] = []

    def field(depth: int) -> str:
        if depth and d.random() < 0.25:
            return f"{d.one('struct union')}\n{d.some(lambda: field(depth - 1), 1, 3, NEWLINE)}\nends"
        if d.random() < 0.05:
            return f"align {d.one('2 4 8 16')}"
        definition = d.one("db ?,db ?,dw ?,dd ?,dq ?,df ?,dt ?,oword ?,db 3 dup (?),dd 3 dup (?),Pair <>,Bits <>", ",")
        if d.random() < 0.15:
            return definition
        names.append(f"f{len(names)}")
        return f"{names[-1]} {definition}"

    lines = [f"S# {d.one('struct struct union')} {d.one(',1,2,4,8,16', ',')}", d.some(lambda: field(2), 1, 4, "\n")]
    lines += ["S# ends", f"T# struct {d.one('1 4 8 16')}", "db ?", "inner S# <>", "T# ends"]
    return "\n".join([*lines, ", ".join(["db sizeof S#, T#.inner, sizeof T#", *(f"S#.{name}" for name in names)])])


@kind()
def real(d: Dice) -> str:
    digits = f"{d.randrange(10 ** d.randint(1, 9))}.{d.randrange(10 ** d.randint(1, 12))}"
    exponent = d.one(f",,e{d.randint(-44, 38)},E+{d.randint(0, 320)},e-{d.randint(290, 4960)}", ",")
    hexadecimal = f"0{d.getrandbits(4 * (width := d.choice((7, 8, 16, 20)))):0{width}X}r"
    number = d.one(",,-,+", ",") + d.choice([digits + exponent] * 4 + [hexadecimal])
    return d.one("real4 real8 real10 real4 real8 real10 dd dq dt dw mmword oword xmmword") + " " + number
