"""The source of a hierarchy: its declarations, and the procedures that hierarchy.Machine models."""

from __future__ import annotations

from hierarchy import Body, Class, Interface, Method, derived_arguments


def listed(*items: object) -> str:
    return ", ".join(map(str, items))


def parameters(arity: int) -> list[str]:
    return [f"a{index}:DWORD" for index in range(arity)]


def prototype(arity: int) -> str:
    return "PROTO " + listed(":PTR", *[":DWORD"] * arity)


def spare_name(owner: Class, method: Method) -> str:
    return f"spare{owner.name}{method.name}"


def declare_interface(interface: Interface) -> list[str]:
    base = f" INHERITS {interface.base.name}" if interface.base else ""
    return [
        f"CINTERFACE {interface.name}{base}{' THISCALL' * interface.thiscall}",
        *(f"VMETHOD {listed(method.name, *parameters(method.arity))}" for method in interface.own),
        f"{interface.name} ENDS",
    ]


def declare_classic(kind: Class) -> list[str]:
    assert kind.init
    return [
        f"{kind.name}_Init {prototype(kind.init.arity)}",
        f"{kind.name}_destructorPto TYPEDEF {prototype(0)}",
        *(f"{kind.name}_{method.name}Pto TYPEDEF {prototype(method.arity)}" for method in kind.own),
        f"CLASS {kind.name}",
        f"{kind.base.name} <>" if kind.base else "CMETHOD destructor",
        *(f"CMETHOD {method.name}" for method in kind.own),
        f"Number{kind.name} DWORD ?",
        f"{kind.name} ENDS",
    ]


def declare_modern(kind: Class) -> list[str]:
    name, short = kind.name, kind.style == "short"
    heading = f"CLASS {name}" + (f" INHERITS {kind.base.name}" if kind.base else "")
    inside = [heading + (f" IMPLEMENTS {kind.interface.name}" if kind.interface else "")]
    after = []
    if kind.init and (short or kind.init.can_fail):
        inside.append(f"CONSTRUCTOR {listed(*parameters(kind.init.arity), *['CANFAIL'] * kind.init.can_fail)}")
    elif kind.init:
        after.append(f"{name}_Init {prototype(kind.init.arity)}")
    if kind.destructor and short:
        inside.append("DESTRUCTOR")
    elif kind.destructor:
        after.append(f"{name}_destructor {prototype(0)}")
    for method in kind.own:
        if method.kind == "NMETHOD" and not short:
            after.append(f"{name}_{method.name} {prototype(method.arity)}")
        else:
            abstract = ["ABSTRACT"] * method.abstract
            inside.append(f"{method.kind} {listed(method.name, *parameters(method.arity), *abstract)}")
    inside += [f"OVERRIDE {method.name}" for method in kind.bodies if kind.base and method in kind.base.methods()]
    inside.append(f"Number{name} DWORD {kind.default}")
    if kind.member:
        inside.append(f"Member{name} {kind.member.name} <>")
    return [*inside, f"{name} ENDS", *after]


def declare(kind: Class) -> list[str]:
    spares = [f"{spare_name(kind, method)} {prototype(method.arity)}" for method in kind.spares]
    return (declare_classic(kind) if kind.style == "classic" else declare_modern(kind)) + spares


class Procedure:
    """One procedure of a class, in the class's style. Its result grows in the local `total`."""

    def __init__(self, body: Body, method: str, name: str = "") -> None:
        self.body, self.owner = body, body.owner
        self.short = (self.owner.style == "short" or body.can_fail) and not name
        self.name = name or self.owner.name + ("." if self.short else "_") + method
        heading = listed("lpTHIS:PTR", *parameters(body.arity))
        if self.short:  # a classic method's parameters have no names yet
            heading = listed(*parameters(body.arity)) if self.owner.has_classic_root() else ""
        self.lines = [f"{self.name} PROC {heading}", "LOCAL total:DWORD"]

    def number(self) -> str:
        if self.short:
            return f"[self].Number{self.owner.name}"
        self.lines.append("mov xdx, lpTHIS")
        return f"[xdx].{self.owner.name}.Number{self.owner.name}"

    def enter(self) -> None:
        number = self.number()
        self.lines += [f"mov eax, {number}", f"add eax, {self.body.number}"]
        for index in range(self.body.arity):
            self.lines += ["imul eax, 31", f"add eax, a{index}"]
        self.lines += ["mov total, eax", "fold"]

    def add_result(self, word: str, subject: str, arity: int) -> None:
        self.lines += [f"{word} {listed(subject, *['total', *range(1, arity)][:arity])}", "add total, eax"]

    def finish(self) -> list[str]:
        return [*self.lines, "mov eax, total", "scramble", "ret", f"{self.name} ENDP"]


def define_method(body: Body, method: Method, name: str = "") -> list[str]:
    procedure = Procedure(body, method.name, name)
    procedure.enter()
    if body.calls_super:
        procedure.add_result("SUPER", method.name, method.arity)
    if body.calls:
        subject = "self." if procedure.short else f"lpTHIS, {body.owner.name}, "
        procedure.add_result("METHOD", subject + body.calls.name, body.calls.arity)
    return procedure.finish()


def define_constructor(body: Body) -> list[str]:
    kind, procedure = body.owner, Procedure(body, "Init")
    inherited = kind.base.constructor() if kind.base else None
    passed = derived_arguments(body.number, inherited.arity) if inherited else []
    if kind.style == "classic":
        base = f" INHERITS {listed(kind.base.name, *passed)}" if kind.base else ""
        procedure.lines += [f"SET_CLASS {kind.name}{base}", f"SetObject xdx, {kind.name}"]
        overridden = [method.name for method in kind.bodies if method not in kind.own]
        procedure.lines += [*(f"OVERRIDE {name}, {kind.name}_{name}" for name in overridden), "ReleaseObject xdx"]
    elif inherited and inherited.can_fail:
        procedure.lines += [f".IF !$SUPER({listed('Init', *passed)})", "ret", ".ENDIF"]
    elif inherited:
        procedure.lines.append(f"SUPER {listed('Init', *passed)}")
    procedure.enter()
    number = procedure.number()
    procedure.lines += [f"mov {number}, eax", "and total, 3"]
    return procedure.finish()


def define_destructor(body: Body) -> list[str]:
    procedure = Procedure(body, "destructor")
    procedure.enter()
    if body.calls_super:
        procedure.lines.append("SUPER destructor")
    return procedure.finish()


def define(kind: Class, pointer_data: str) -> list[str]:
    lines = []
    if kind.style == "classic":
        pointers = [f"OFFSET {kind.name}_{name}" for name in ("destructor", *(method.name for method in kind.own))]
        template = [f"{pointer_data} {listed(*pointers)}", f"DWORD {kind.default}"]
        lines += [".data", f"BEGIN_INIT {kind.name}", *template, "END_INIT", ".code"]
    if kind.init:
        lines += define_constructor(kind.init)
    if kind.destructor:
        lines += define_destructor(kind.destructor)
    for method, body in kind.bodies.items():
        lines += define_method(body, method)
    for method, body in kind.spares.items():
        lines += define_method(body, method, spare_name(kind, method))
    return lines
