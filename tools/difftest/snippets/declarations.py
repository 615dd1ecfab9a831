"""Names that the linker sees."""

from . import Dice, kind


@kind()
def declaration(d: Dice) -> str:
    """A name that is declared, defined and used, in any order."""
    language = d.one(",,,c ,pascal ,syscall ", ",")
    sort, definitions = d.choice(
        [
            ("dword", "X# dd 1;X# label dword;X# dd 2 dup (0)"),
            ("near", "X#:;X#::;X# label near"),
            ("abs", "X# equ 5;X# = 5"),
            ("proc", "X# proc|X# endp;X# proc private|X# endp;X# proc c a#:dword|X# endp;X# proc export|X# endp"),
        ]
    )
    forms = f"public {language}X#;externdef {language}X#:{sort};extern {language}X#:{sort};ifdef X#|db 1|endif"
    forms += ";X# proto;X# proto c :dword" if sort == "proc" else ""
    lines = [d.one(forms, ";") for _ in range(d.randint(1, 2))]
    lines += [d.one(definitions, ";")] * (d.random() < 0.7) + [d.one("dd X#;mov eax, X#;dw opattr X#;nop", ";")]
    return "\n".join(d.sample(lines, k=len(lines))).replace("|", "\n")
