"""Macros and text."""

from . import Dice, kind


@kind()
def macro(d: Dice) -> str:
    def argument() -> str:
        return d.one("a|b c|1|five|text|%five|%text|%1+2|<x, y>|<<z>>||<>|a!,b|(p)|'q'|x.y|<%five>|@SizeStr(abc)", "|")

    def item() -> str:
        return d.one("<abc>|<a b>|<>|text|%five|%five*2|<text>|@CatStr(a,b)|@SubStr(<hello>,2,3)|<a!>b>|<x, y>", "|")

    use = d.one('"&p","&p&q","p q","x&p&y","&p.q","[&q][&r]",@SizeStr(p),@SizeStr(<r>),"r&"', ",")
    body = d.one(
        f'db {use}, 0|for i, <r>\ndb "&i", 0\nendm|forc i, <p>\ndb "&i"\nendm|ifb <q>\ndb 1\nelse\ndb 2\nendif|'
        f"ifidni <p>, <q>\ndb 1\nelseifdif <p>, <a>\ndb 2\nendif|dw opattr (p)|"
        't# catstr <p>, <->, <q>\n% db "&t#"|ifdef p\ndb 1\nendif',
        "|",
    )
    header = f"m# macro p{d.one(',,:req,:=<d>', ',')}, q, r:vararg"
    return d.pick(
        lambda: f"{header}\n{body}\nendm\nm# {d.some(argument, 0, 4)}",
        lambda: f"{header}\n{body}\nexitm <3>\nendm\ndb m#({d.some(argument, 0, 4)})",
        lambda: f"t# textequ {d.some(item, 0, 3)}\n% db \"[&t#]\"\nn# sizestr t#\ndb n#",
        lambda: f"t# substr {item()}, {d.randint(1, 3)}{d.one(';, 0;, 1;, 2', ';')}\n% db \"[&t#]\"",
        lambda: f"n# instr {d.one(';1, ;2, ;text, ', ';')}{item()}, {d.one('<b> <a> <l> <1>')}\ndb n#",
        lambda: f"db @InStr({d.one(',1,2', ',')}, {argument()}, {d.one('a 1 y')}), @SizeStr({argument()})",
    )
