"""Random statements on the objects of a hierarchy, each followed by checks of what it must have done."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from random import Random
from typing import Callable

from classtext import listed, spare_name
from hierarchy import MASK, Class, Hierarchy, Machine, Method, Object, mix

ARITIES = range(8)
COMPARISONS: dict[str, Callable[[int, int], bool]]
COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}


@dataclass(frozen=True)
class Register:
    wide: str
    dword: str
    is_kept: bool  # by a call


@dataclass
class Term:
    """An operand or a condition. Evaluating it makes its calls, so a short circuit leaves them out."""

    text: str
    evaluate: Callable[[], int]


@dataclass
class Place:
    """A global variable, which is an object or points to one."""

    name: str
    declared: Class
    is_pointer: bool
    holds: Object | None = None


def constant(text: object, value: int) -> Term:
    return Term(str(text), lambda: value)


def values(terms: list[Term]) -> list[int]:
    return [term.evaluate() for term in terms]


def texts(terms: list[Term]) -> list[str]:
    return [term.text for term in terms]


class Scenario:
    def __init__(self, rng: Random, hierarchy: Hierarchy, registers: tuple[Register, ...]) -> None:
        self.rng, self.hierarchy, self.registers = rng, hierarchy, registers
        self.machine = Machine()
        self.numbers = [rng.randrange(MASK) for _ in range(4)]
        self.concrete = [kind for kind in hierarchy.classes if kind.is_concrete()]
        self.places = [self.new_place(index) for index in range(8)]
        self.lines: list[str] = []
        self.free: list[Register] = []
        self.known: dict[Register, str] = {}  # the check that each still has what it was given

    def new_place(self, index: int) -> Place:
        kind = self.rng.choice(self.concrete)
        if index % 3:
            return Place(f"pointer{index}", self.rng.choice(kind.lineage()), True)
        return Place(f"static{index}", kind, False, None if kind.has_classic_root() else Object(kind))

    # Operands. Each register is loaded before the statement, for at most one of them.

    def load(self, value: int) -> Register:
        register = self.free.pop()
        self.lines.append(f"mov {register.dword}, {value}")
        self.known[register] = f"expect {register.dword}, {value}"
        return register

    def point(self, instruction: str, source: str) -> Register:
        register = self.free.pop()
        self.lines += [f"{instruction} {register.wide}, {source}", f"mov copy{register.wide}, {register.wide}"]
        self.known[register] = f"expect {register.wide}, copy{register.wide}"
        return register

    def simple(self) -> Term:
        index, value = self.rng.randrange(len(self.numbers)), self.rng.randrange(MASK)
        shape = self.rng.randrange(6 if self.free else 3)
        if shape == 0:
            return constant(value % 1000, value % 1000)
        if shape == 1:
            return constant(f"numbers[{4 * index}]", self.numbers[index])
        if shape == 2:
            return constant("onStack", self.numbers[0])
        if shape == 3:
            return constant(f"DWORD PTR [{self.point('lea', 'numbers').wide}+{4 * index}]", self.numbers[index])
        return constant(self.load(value).dword, value)

    def operands(self, count: int, depth: int) -> list[Term]:
        return [self.form(depth - 1) if depth and self.rng.random() < 0.3 else self.simple() for _ in range(count)]

    def receiver(self) -> tuple[str, Class, Object, bool]:
        """Gives an operand, a class that the object has, the object, and whether the operand has that type."""
        place = self.rng.choice([each for each in self.places if each.holds])
        assert place.holds
        text, kind, target, is_pointer = place.name, place.declared, place.holds, place.is_pointer
        owners = [owner for owner in kind.lineage() if owner.member]
        if owners and (self.free or not is_pointer) and self.rng.random() < 0.5:
            owner = self.rng.choice(owners)
            whole = f"[{self.point('mov', text).wide}].{kind.name}" if is_pointer else text
            text, target, is_pointer = f"{whole}.Member{owner.name}", target.members[owner], False
            kind = target.kind
        if self.rng.random() < 0.5:
            return text, kind, target, True
        if self.free and self.rng.random() < 0.7:
            text = self.point("mov" if is_pointer else "lea", text).wide
        return text, self.rng.choice(target.kind.lineage()), target, False

    def selection(self) -> tuple[str, Object, Method]:
        """The object and the method, as a word's first operands."""
        text, kind, target, is_typed = self.receiver()
        method = self.rng.choice(kind.methods())
        offering = [interface for interface in kind.interfaces() if method in interface.methods()]
        if offering and self.rng.random() < 0.5:
            interface = self.rng.choice(offering).name
            return listed(f"$AS({listed(text, kind.name, interface)})", interface, method.name), target, method
        return f"{text}.{method.name}" if is_typed else listed(text, kind.name, method.name), target, method

    def call(self, depth: int) -> Term:
        subject, target, method = self.selection()
        passed = self.operands(method.arity, depth)
        return Term(listed(subject, *texts(passed)), lambda: self.machine.call(target, method, values(passed)))

    def blend(self, passed: list[Term]) -> int:
        return self.machine.record(mix(len(passed), values(passed)))

    def form(self, depth: int) -> Term:
        tested = [kind for kind in self.hierarchy.classes if kind.has_table()]
        shape = self.rng.randrange(6)
        if shape == 0:
            passed = self.operands(self.rng.randrange(4), depth)
            return Term(f"$invoke({listed(f'blend{len(passed)}', *texts(passed))})", lambda: self.blend(passed))
        if shape == 1 and tested:
            text, _, target, _ = self.receiver()
            kind = self.rng.choice([each for each in tested if each.lineage()[-1] in target.kind.lineage()] or tested)
            if target.kind.has_table() and kind.lineage()[-1] in target.kind.lineage():
                return constant(f"$ISA({text}, {kind.name})", kind in target.kind.lineage())
        call = self.call(depth)
        return Term(f"$EAX({call.text})", call.evaluate)

    def condition(self, depth: int) -> Term:
        if depth == 0 or self.rng.random() < 0.3:
            return self.comparison()
        left, right = self.condition(depth - 1), self.condition(depth - 1)
        shape = self.rng.randrange(5)
        if shape < 2:
            return Term(f"({left.text} && {right.text})", lambda: left.evaluate() and right.evaluate())
        if shape < 4:
            return Term(f"({left.text} || {right.text})", lambda: left.evaluate() or right.evaluate())
        return Term(f"!({left.text} || {right.text})", lambda: not (left.evaluate() or right.evaluate()))

    def comparison(self) -> Term:
        sides = [self.form(1), self.form(0) if self.rng.random() < 0.2 else self.simple()]
        if self.rng.random() < 0.2:
            return sides[0]
        if self.free and self.rng.random() < 0.3:
            value = self.rng.randrange(MASK)
            sides = [constant(self.load(value).dword, value), self.rng.choice(sides)]
        sign = self.rng.choice(list(COMPARISONS))
        return Term(f"({sides[0].text} {sign} {sides[1].text})", lambda: COMPARISONS[sign](*values(sides)))

    # Statements. Each adds its line last, after those that load its operands.

    def method_statement(self) -> None:
        call = self.call(2)
        self.lines += [f"METHOD {call.text}", f"expect eax, {call.evaluate()}"]

    def instruction(self) -> None:
        start = self.rng.randrange(MASK)
        if self.rng.random() < 0.5:
            register = self.load(start)
            del self.known[register]
            destination = result = register.dword
        else:
            self.lines.append(f"mov outcome, {start}")
            destination, result = f"DWORD PTR [{self.point('lea', 'outcome').wide}]", "outcome"
        form = self.form(2)
        self.lines += [f"add {destination}, {form.text}", f"expect {result}, {(start + form.evaluate()) & MASK}"]

    def invoke_statement(self) -> None:
        passed = self.operands(self.rng.randint(1, 3), 2)
        self.lines += [f"INVOKE {listed(f'blend{len(passed)}', *texts(passed))}", f"expect eax, {self.blend(passed)}"]

    def spare_scratch(self, count: int) -> None:
        """Leaves registers for the results of a test, since later tests keep theirs."""
        for register in [each for each in self.free if not each.is_kept][:count]:
            self.free.remove(register)

    def branch(self) -> None:
        self.spare_scratch(2)
        first, second = self.condition(2), self.comparison()
        if not self.uses_only_kept(second):  # a line's registers are those that it begins with
            second = constant("onStack == 0", self.numbers[0] == 0)
        taken = 1 if first.evaluate() else 2 if second.evaluate() else 3
        self.lines += [f".IF {first.text}", "mov outcome, 1", f".ELSEIF {second.text}", "mov outcome, 2"]
        self.lines += [".ELSE", "mov outcome, 3", ".ENDIF", f"expect outcome, {taken}"]

    def uses_only_kept(self, term: Term) -> bool:
        scratch = [register for register in self.registers if not register.is_kept]
        return not any(name in term.text for register in scratch for name in (register.wide, register.dword))

    def loop(self) -> None:
        self.free = [register for register in self.free if register.is_kept]
        test, turns = self.condition(1), 0
        while turns < 3 and test.evaluate():
            turns += 1
        self.lines += ["mov outcome, 0", f".WHILE outcome < 3 && {test.text}", "inc outcome", ".ENDW"]
        self.lines.append(f"expect outcome, {turns}")

    def override(self) -> None:
        place = self.rng.choice([each for each in self.places if each.holds])
        assert place.holds
        spares = [(owner, method) for owner in place.holds.kind.lineage() for method in owner.spares]
        if spares:
            owner, method = self.rng.choice(spares)
            place.holds.slots[method] = owner.spares[method]
            self.lines += [f"{'mov' if place.is_pointer else 'lea'} xdi, {place.name}", f"ASSUME xdi:PTR {owner.name}"]
            self.lines += [f"OVERRIDE {method.name}, {spare_name(owner, method)}", "ASSUME xdi:NOTHING"]

    def closure(self) -> None:
        shape = self.rng.randrange(3)
        if shape == 0:
            subject, target, method = self.selection()
            self.lines.append(f"mov function{method.arity}, $DELEGATE({subject})")
            self.call_closure(method.arity, lambda rest: self.machine.call(target, method, rest))
        elif shape == 1:
            arity = self.rng.choice(ARITIES[1:])
            bound = self.operands(self.rng.randint(1, arity), 1)
            first = values(bound)
            self.lines.append(f"mov function{arity - len(bound)}, $BIND(blend{arity}, {listed(arity, *texts(bound))})")
            self.call_closure(arity - len(bound), lambda rest: self.machine.record(mix(arity, first + rest)))
        else:
            self.lines.append("mov function1, $CURRY(blend2, 2)")
            held = self.operands(1, 1)
            first = values(held)
            self.lines.append(f"mov stage, $invoke(function1, {held[0].text})")
            self.lines += ["FREECLOSURE function1", "mov xax, stage", "mov function1, xax"]
            self.call_closure(1, lambda rest: self.machine.record(mix(2, first + rest)))

    def call_closure(self, arity: int, run: Callable[[list[int]], int]) -> None:
        passed = self.operands(arity, 1)
        self.lines.append(f"mov outcome, $invoke({listed(f'function{arity}', *texts(passed))})")
        self.lines += [f"expect outcome, {run(values(passed))}", f"FREECLOSURE function{arity}"]

    def end_life(self, place: Place) -> None:
        if place.holds:
            self.machine.destroy(place.holds.kind.finalizer(), place.holds)
        if place.is_pointer:
            self.lines += [f"DESTROY {place.name}", f"mov {place.name}, 0"]
        elif place.holds:
            self.lines.append(f"FINIOBJECT {place.name}")
        place.holds = None

    def renew(self, place: Place) -> None:
        self.end_life(place)
        fitting = [each for each in self.concrete if place.declared in each.lineage()]
        kind = self.rng.choice(fitting) if place.is_pointer else place.declared
        constructor = kind.constructor()
        passed = self.operands(constructor.arity if constructor else 0, int(self.has_objects()))
        made = Object(kind)
        place.holds = made if self.machine.construct(constructor, made, values(passed)) else None
        if place.is_pointer:
            self.lines.append(f"mov {place.name}, $NEW({listed(kind.name, *texts(passed))})")
        else:
            self.lines.append(f"INITOBJECT {listed(place.name, kind.name, *texts(passed))}")
        self.lines += ["test xax, xax", "setnz al", f"expect al, {int(bool(place.holds))}"]

    def has_objects(self) -> bool:
        return any(place.holds for place in self.places)

    def statement(self) -> list[str]:
        self.lines, self.known = [], {}
        self.free = self.rng.sample(self.registers, len(self.registers))
        if not self.has_objects() or self.rng.random() < 0.2:
            self.renew(self.rng.choice(self.places))
        else:
            choices = [self.method_statement] * 3 + [self.instruction, self.invoke_statement, self.branch] * 2
            self.rng.choice([*choices, self.loop, self.override, self.closure, self.closure])()
        kept = [check for register, check in self.known.items() if register.is_kept]
        return [*self.lines, *kept, f"expect trace, {self.machine.trace}", "expect xsp, stackTop", ""]

    def ending(self) -> list[str]:
        self.lines = []
        for place in self.places:
            self.end_life(place)
        return [*self.lines, f"expect trace, {self.machine.trace}", "expect live, 0"]
