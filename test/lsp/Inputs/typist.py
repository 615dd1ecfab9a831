"""Types a source into an empty document, and after each character asks for something at the cursor.

With `--between`, each line is typed between those above it and those below it.
"""

import itertools
import sys
from pathlib import Path

from lspclient import Client

path = Path(sys.argv[1]).resolve()
source = path.read_text(encoding="utf-8")
client = Client(["omasm-lsp"])
client.start(path.parent)
questions = itertools.cycle(["completion", "hover", "signatureHelp", "definition", "references", "documentSymbol",
                             "implementation", "semanticTokens/full", "rename"])
between = "--between" in sys.argv
client.open(path, source if between else "")
answered = set()
for offset, character in enumerate(source):
    if between and source[offset - 1] == "\n":
        client.edit(path, offset, source.index("\n", offset), "")
    if not between or character != "\n":
        client.edit(path, offset, offset, character)
    question = next(questions)
    reply = client.ask(question, path, offset + 1, context={"includeDeclaration": True}, newName="renamed")
    assert "result" in reply or (question, reply["error"]["code"]) == ("rename", -32803), reply
    if reply.get("result"):
        answered.add(question)
assert client.texts[path] == source
print("answered:", *sorted(answered))
print("diagnostics:", client.diagnostics(path))
client.stop()
