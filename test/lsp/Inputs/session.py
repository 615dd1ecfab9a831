"""Plays a test's `> command argument` lines to omasm-lsp, and prints each with its answer.

A place is given as some text of the current file, with ^ for the cursor. A range is printed with
the text that it covers, counted in UTF-16 as an editor would.
"""

import json
import sys
from pathlib import Path
from urllib.parse import unquote, urlparse

from lspclient import Client, offset_of, position


class Session:
    def __init__(self, root):
        self.root, self.client = root, Client(["omasm-lsp"])
        self.legend = self.client.start(root)["semanticTokensProvider"]["legend"]["tokenTypes"]

    def text(self, path):
        return self.client.texts[path] if path in self.client.texts else path.read_bytes().decode()

    def show(self, span, uri=None):
        path = Path(unquote(urlparse(uri).path)) if uri else self.path
        text = self.text(path)
        covered = text[offset_of(text, span["start"]):offset_of(text, span["end"])]
        return f"{path.name}:{span['start']['line'] + 1} '{covered}'"

    def cursor(self, place):
        return self.text(self.path).index(place.replace("^", "")) + place.index("^")

    def ask(self, method, place=None, **more):
        reply = self.client.ask(method, self.path, self.cursor(place) if place else 0, **more)
        if "error" in reply:
            print("refused:", reply["error"]["message"])
        return reply.get("result")

    def open(self, name):
        self.path = self.root / name
        if self.path not in self.client.texts:
            self.client.open(self.path, self.text(self.path))

    def close(self, _):
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.path.as_uri()}})
        while "version" in self.client.published[self.path.as_uri()]:
            self.client.receive()
        print(self.client.published[self.path.as_uri()]["diagnostics"])
        del self.client.texts[self.path]

    def edit(self, change):
        old, new = (part.replace("\\n", "\n") for part in change.split(" => "))
        start = self.text(self.path).index(old)
        self.client.edit(self.path, start, start + len(old), new)

    def touch(self, _):
        self.client.edit(self.path, 0, 0, "")

    def diagnostics(self, _):
        for problem in self.client.diagnostics(self.path):
            print(self.show(problem["range"]), problem.get("code", "-"), problem["message"])
            for step in problem.get("relatedInformation", []):
                print(" ", step["message"], self.show(step["location"]["range"], step["location"]["uri"]))

    def edits(self, edit):
        for uri, changes in sorted(edit["changes"].items()):
            for change in changes:
                print(self.show(change["range"], uri), "->", change["newText"])

    def fix(self, place):
        at = position(self.text(self.path), self.cursor(place))
        for action in self.ask("codeAction", range={"start": at, "end": at}, context={"diagnostics": []}):
            print(action["title"])
            self.edits(action["edit"])

    def locations(self, method, place, **more):
        for location in self.ask(method, place, **more):
            print(self.show(location["range"], location["uri"]))

    def definition(self, place):
        self.locations("definition", place)

    def implementation(self, place):
        self.locations("implementation", place)

    def references(self, place):
        self.locations("references", place, context={"includeDeclaration": True})

    def hover(self, place):
        if found := self.ask("hover", place):
            print(*(line for line in found["contents"]["value"].split("\n") if line and "```" not in line), sep="\n")

    def complete(self, place):
        print(*(item["label"] for item in self.ask("completion", place)["items"][:8]))

    def signature(self, place):
        if found := self.ask("signatureHelp", place):
            label, parameters = found["signatures"][0]["label"], found["signatures"][0]["parameters"]
            start, end = parameters[found["activeParameter"]]["label"]
            print(f"{label[:start]}*{label[start:end]}*{label[end:]}")

    def outline(self, _):
        def show(symbols, prefix):
            for symbol in symbols:
                lines = symbol["range"]["start"]["line"] + 1, symbol["range"]["end"]["line"] + 1
                print(prefix + symbol["name"], "%d-%d" % lines)
                show(symbol.get("children", []), f"{prefix}{symbol['name']}/")
        show(self.ask("documentSymbol"), "")

    def tokens(self, _):
        data, line, column, lines = self.ask("semanticTokens/full")["data"], 0, 0, {}
        for down, right, length, kind, _ in zip(*[iter(data)] * 5):
            line, column = line + down, right + (0 if down else column)
            span = {end: {"line": line, "character": column + step} for end, step in (("start", 0), ("end", length))}
            lines.setdefault(line, []).append(self.legend[kind] + self.show(span).split(" ", 1)[1])
        for words in lines.values():
            print(*words)

    def rename(self, change):
        place, name = change.split(" => ")
        if self.ask("prepareRename", place) and (edit := self.ask("rename", place, newName=name)):
            self.edits(edit)

    def send(self, body):
        self.client.send(body.replace("$URI", self.path.as_uri()).encode())
        reply = self.client.reply()
        print(json.dumps(reply["id"]), reply["error"]["code"] if "error" in reply else json.dumps(reply["result"]))

    def tell(self, body):
        self.client.send(body.replace("$URI", self.path.as_uri()).encode())


print("--")
session = Session(Path(sys.argv[2]).resolve())
for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    if line.startswith("> "):
        command, _, argument = line[2:].partition(" ")
        getattr(session, command)(argument)
        if command not in ("open", "edit", "touch", "tell"):
            print("--")
session.client.stop()
