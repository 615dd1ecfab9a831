"""Random classes, and what docs/objects.md says that their objects do.

Every procedure mixes its own number, a field of its object and its arguments into a result, and
folds that into a trace. So a wrong procedure, object, argument or order changes what is checked.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Iterator

MASK = 0xFFFFFFFF


@dataclass(eq=False)
class Method:
    name: str
    kind: str  # VMETHOD, CMETHOD, NMETHOD, or "" in an interface
    arity: int
    abstract: bool = False


@dataclass(eq=False)
class Interface:
    name: str
    base: Interface | None
    own: list[Method]
    thiscall: bool

    def lineage(self) -> list[Interface]:
        return [self, *(self.base.lineage() if self.base else [])]

    def methods(self) -> list[Method]:
        return [method for interface in self.lineage() for method in interface.own]


@dataclass(eq=False)
class Body:
    owner: Class
    number: int
    arity: int
    calls_super: bool = False
    can_fail: bool = False  # a constructor, which does if its result is a multiple of four
    calls: Method | None = None  # on its own object


@dataclass(eq=False)
class Class:
    name: str
    base: Class | None
    style: str  # short, plain or classic
    module: int
    default: int  # of its one number
    member: Class | None = None  # the class of an embedded object
    interface: Interface | None = None
    own: list[Method] = field(default_factory=list)
    bodies: dict[Method, Body] = field(default_factory=dict)
    spares: dict[Method, Body] = field(default_factory=dict)  # for OVERRIDE at run time
    init: Body | None = None
    destructor: Body | None = None

    def lineage(self) -> list[Class]:
        return [self, *(self.base.lineage() if self.base else [])]

    def interfaces(self) -> list[Interface]:
        return [each for owner in self.lineage() if owner.interface for each in owner.interface.lineage()]

    def methods(self) -> list[Method]:
        declared = [method for owner in self.lineage() for method in owner.own]
        return declared + [method for interface in self.interfaces() for method in interface.own]

    def code(self, method: Method) -> Body | None:
        return next((owner.bodies[method] for owner in self.lineage() if method in owner.bodies), None)

    def constructor(self) -> Body | None:
        return next((owner.init for owner in self.lineage() if owner.init), None)

    def finalizer(self) -> Body | None:
        return next((owner.destructor for owner in self.lineage() if owner.destructor), None)

    def is_concrete(self) -> bool:
        return all(map(self.code, self.methods()))

    def has_classic_root(self) -> bool:
        return self.lineage()[-1].style == "classic"

    def has_table(self) -> bool:
        return any(method.kind == "VMETHOD" for method in self.methods())


class Object:
    """As it is before any constructor runs."""

    def __init__(self, kind: Class) -> None:
        self.kind = kind
        self.numbers = {owner: owner.default for owner in kind.lineage()}
        self.members = {owner: Object(owner.member) for owner in kind.lineage() if owner.member}
        self.slots: dict[Method, Body] = {}


def mix(start: int, arguments: list[int]) -> int:
    for argument in arguments:
        start = (start * 31 + argument) & MASK
    return start


def derived_arguments(value: int, arity: int) -> list[int]:
    """What a procedure passes on: its result so far, then constants."""
    return [value, *range(1, arity)][:arity]


class Machine:
    """Runs procedures as the generated program must."""

    def __init__(self) -> None:
        self.trace = 0

    def record(self, value: int) -> int:
        self.trace = mix(self.trace, [value])
        return value

    def enter(self, body: Body, target: Object, arguments: list[int]) -> int:
        return self.record(mix((body.number + target.numbers[body.owner]) & MASK, arguments))

    def call(self, target: Object, method: Method, arguments: list[int]) -> int:
        return self.run(target.slots.get(method) or target.kind.code(method), target, method, arguments)

    def run(self, body: Body | None, target: Object, method: Method, arguments: list[int]) -> int:
        assert body
        value = self.enter(body, target, arguments)
        if body.calls_super:
            assert body.owner.base
            value += self.run(body.owner.base.code(method), target, method, derived_arguments(value, method.arity))
        if body.calls:
            value += self.call(target, body.calls, derived_arguments(value & MASK, body.calls.arity))
        return value & MASK

    def construct(self, body: Body | None, target: Object, arguments: list[int]) -> bool:
        """The base's constructor comes first, with constants. Gives whether all have succeeded."""
        if not body:
            return True
        inherited = body.owner.base.constructor() if body.owner.base else None
        if inherited and not self.construct(inherited, target, derived_arguments(body.number, inherited.arity)):
            return False
        value = self.enter(body, target, arguments)
        target.numbers[body.owner] = value
        return not body.can_fail or value % 4 != 0

    def destroy(self, body: Body | None, target: Object) -> None:
        if body:
            self.enter(body, target, [])
            if body.calls_super:
                assert body.owner.base
                self.destroy(body.owner.base.finalizer(), target)


class Hierarchy:
    def __init__(self, rng: Random, modules: int) -> None:
        self.rng, self.modules = rng, modules
        self.serial: Iterator[int] = count(1)
        self.interfaces: list[Interface] = []
        self.classes: list[Class] = []
        for _ in range(rng.randint(1, 4)):
            self.interfaces.append(self.new_interface())
        for _ in range(rng.randint(3, 12)):
            self.classes.append(self.new_class())

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def new_method(self, kind: str) -> Method:
        abstract = kind == "VMETHOD" and bool(self.classes) and self.chance(0.15)
        return Method(f"m{next(self.serial)}", kind, self.rng.choice((0, 1, 1, 2, 2, 3, 5, 7)), abstract)

    def new_body(self, owner: Class, arity: int) -> Body:
        return Body(owner, self.rng.randrange(1, 1 << 30), arity)

    def new_interface(self) -> Interface:
        base = self.rng.choice([None, *self.interfaces])
        methods = [self.new_method("") for _ in range(self.rng.randint(1, 3))]
        return Interface(f"I{next(self.serial)}", base, methods, base.thiscall if base else self.chance(0.3))

    def new_class(self) -> Class:
        rng = self.rng
        base = rng.choice(self.classes) if self.classes and self.chance(0.7) else None
        style = rng.choice(("short", "plain"))
        if self.chance(0.6 if base else 0.25) and (not base or base.style == "classic"):
            style = "classic"
        # SUPER cannot see what the constructor of a classic class in another module overrides.
        module = base.module if base and base.has_classic_root() else rng.randrange(self.modules)
        made = Class(f"C{next(self.serial)}", base, style, module, rng.randrange(1000))
        if style != "classic":
            self.add_parts(made)
        self.add_methods(made)
        self.add_lifetime(made)
        return made

    def add_parts(self, made: Class) -> None:
        embeddable = [each for each in self.classes if each.is_concrete() and not each.has_classic_root()]
        if embeddable and self.chance(0.3):
            made.member = self.rng.choice(embeddable)
        interface = self.rng.choice(self.interfaces)
        if interface.lineage()[-1] not in made.interfaces() and self.chance(0.4):
            made.interface = interface

    def add_methods(self, made: Class) -> None:
        kinds = ["CMETHOD"] if made.style == "classic" else ["VMETHOD", "VMETHOD", "CMETHOD", "NMETHOD"]
        inherited = made.base.methods() if made.base else []
        made.own = [self.new_method(self.rng.choice(kinds)) for _ in range(self.rng.randint(not made.base, 3))]
        for method in made.methods():
            above = made.base.code(method) if made.base and method in inherited else None
            if method not in inherited:
                has_code = not method.abstract
            else:
                has_code = method.kind != "NMETHOD" and self.chance(0.35 if above else 0.9)
            if has_code:
                body = made.bodies[method] = self.new_body(made, method.arity)
                body.calls_super = bool(above) and self.chance(0.6)
                # Only a method with a lower number, so that no call comes back.
                earlier = [each for each in made.methods() if int(each.name[1:]) < int(method.name[1:])]
                body.calls = self.rng.choice(earlier) if earlier and self.chance(0.25) else None
            if method.kind == "CMETHOD" and self.chance(0.5):
                made.spares[method] = self.new_body(made, method.arity)

    def add_lifetime(self, made: Class) -> None:
        above = made.constructor()
        if made.style == "classic" or self.chance(0.6):
            made.init = self.new_body(made, self.rng.choice((0, 1, 2, 5)))
            made.init.can_fail = bool(above and above.can_fail) or (made.style == "short" and self.chance(0.3))
        inherits_destructor = bool(made.finalizer())
        if made.style == "classic" or self.chance(0.6):
            made.destructor = self.new_body(made, 0)
            made.destructor.calls_super = inherits_destructor and self.chance(0.8)
