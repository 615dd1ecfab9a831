"""A client of the Language Server Protocol, as small as the tests and the benchmark need."""

from __future__ import annotations

import json
import re
import subprocess
from pathlib import Path
from typing import Any

Json = Any
LINE_END = re.compile(r"\r\n|\r|\n")


def position(text: str, offset: int) -> Json:
    *earlier, line = LINE_END.split(text[:offset])
    return {"line": len(earlier), "character": len(line.encode("utf-16-le")) // 2}


def offset_of(text: str, place: Json) -> int:
    start: int = [0, *(end.end() for end in LINE_END.finditer(text))][place["line"]]
    units = LINE_END.split(text[start:], 1)[0].encode("utf-16-le")
    assert 2 * place["character"] <= len(units), f"{place} is past the end of its line"
    return start + len(units[:2 * place["character"]].decode("utf-16-le"))


class Client:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.texts: dict[Path, str] = {}
        self.versions: dict[Path, int] = {}
        self.published: dict[str, Json] = {}
        self.requests = 0

    def send(self, body: bytes) -> None:
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self) -> Json:
        header = self.output.readline()
        assert header, "the server has ended"
        self.output.readline()
        message = json.loads(self.output.read(int(header.split(b":")[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message

    def reply(self) -> Json:
        while "method" in (message := self.receive()):
            pass
        return message

    def notify(self, method: str, params: Json = None) -> None:
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode())

    def call(self, method: str, params: Json = None) -> Json:
        """The whole reply, which has a result or an error."""
        self.requests += 1
        self.send(json.dumps({"jsonrpc": "2.0", "id": self.requests, "method": method, "params": params}).encode())
        reply = self.reply()
        assert reply["id"] == self.requests
        return reply

    def start(self, root: Path) -> Json:
        reply = self.call("initialize", {"rootUri": root.as_uri(), "capabilities": {}})
        self.notify("initialized", {})
        return reply["result"]["capabilities"]

    def stop(self) -> None:
        self.call("shutdown")
        self.notify("exit")
        assert self.process.wait() == 0

    def open(self, path: Path, text: str) -> None:
        self.texts[path], self.versions[path] = text, 1
        self.published.pop(path.as_uri(), None)
        self.notify("textDocument/didOpen",
                    {"textDocument": {"uri": path.as_uri(), "languageId": "masm", "version": 1, "text": text}})

    def edit(self, path: Path, start: int, end: int, new: str) -> None:
        text = self.texts[path]
        self.texts[path] = text[:start] + new + text[end:]
        self.versions[path] += 1
        change = {"range": {"start": position(text, start), "end": position(text, end)}, "text": new}
        self.notify("textDocument/didChange", {
            "textDocument": {"uri": path.as_uri(), "version": self.versions[path]}, "contentChanges": [change]})

    def diagnostics(self, path: Path) -> list[Json]:
        """Waits for those of the latest version."""
        while self.published.get(path.as_uri(), {}).get("version") != self.versions[path]:
            self.receive()
        found: list[Json] = self.published[path.as_uri()]["diagnostics"]
        return found

    def ask(self, method: str, path: Path, offset: int = 0, **more: Json) -> Json:
        return self.call(f"textDocument/{method}", {
            "textDocument": {"uri": path.as_uri()}, "position": position(self.texts[path], offset), **more})
