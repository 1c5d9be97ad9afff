#!/usr/bin/env python3
"""Plays UI scripts in a made-up language, and fails on text that did not come from its catalogue.

The language is English with every letter accented and a third more of them, so whatever is left in plain letters is
unmarked. Usage: pseudo_language.py PROGRAM SCRIPT-OR-FOLDER [FLAG...]
"""

import ast
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CODE = "pseudo"
PLAIN = "abcdefghijklmnopqrstuvwxyz"
ACCENTED = "áḃçďéḟğĥíĵķĺḿñóṕɋŕšťúṽŵẋýž"
ACCENTS = str.maketrans(PLAIN + PLAIN.upper(), ACCENTED + ACCENTED.upper())
PLACEHOLDER = re.compile(r"(\{[\w-]+\})")
HEADER = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

Entry = dict[str, str]  # msgctxt, msgid and msgid_plural, as far as it has them


def translate(message: str) -> str:
    """Letters are doubled at even steps, so that words grow as they do in a real language."""
    parts = PLACEHOLDER.split(message)
    words = "".join(parts[::2])
    letters = sum(letter in PLAIN for letter in words.lower())
    extra, seen = round(len(words) / 3), 0
    for i in range(0, len(parts), 2):
        grown = ""
        for letter in parts[i]:
            grown += letter
            if letter.lower() in PLAIN:
                seen += 1
                grown += letter.lower() * (extra * seen // letters - extra * (seen - 1) // letters)
        parts[i] = grown.translate(ACCENTS)
    return "".join(parts)


def template_of(scratch: Path, mod: Path | None = None) -> list[Entry]:
    file = scratch / "template.pot"
    subprocess.run([ROOT / "tools/generate/messages", *(["--mod", str(mod)] if mod else []), file], check=True)
    entries = []
    for block in file.read_text(encoding="utf-8").split("\n\n")[1:]:
        fields = re.findall(r'^(msgctxt|msgid|msgid_plural) ((?:".*"\n)+)', block, re.MULTILINE)
        entries.append({name: ast.literal_eval(f"({quoted})") for name, quoted in fields})
    return entries


def compile_catalogue(entries: list[Entry], translator: Callable[[str], str], file: Path) -> None:
    """A message for which the translator gives nothing is left out."""
    fields = [("msgid", ""), ("msgstr", HEADER)]
    for entry in {(entry.get("msgctxt"), entry["msgid"]): entry for entry in entries}.values():
        fields += entry.items()
        if "msgid_plural" in entry:
            fields += [("msgstr[0]", translator(entry["msgid"])), ("msgstr[1]", translator(entry["msgid_plural"]))]
        else:
            fields.append(("msgstr", translator(entry["msgid"])))
    text = "".join(f"{name} {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields)
    file.parent.mkdir(exist_ok=True)
    subprocess.run(["msgfmt", "--output-file", file, "-"], input=text, encoding="utf-8", check=True)


class Checker:
    """Knows the template's English, to tell it from proper names and from what a script has typed."""

    def __init__(self, entries: list[Entry], names: list[str]) -> None:
        # A base may be called after a city, and keeps that name in every language.
        messages = {entry[field] for entry in entries for field in ("msgid", "msgid_plural")
                    if field in entry and entry.get("msgctxt") != "place"}
        self.messages = {message.strip(" .") for message in messages if re.search("[A-Za-z]{2}", message)}
        self.words = {word for message in messages for word in re.findall("[a-z]{2,}", message.lower())}
        self.names = sorted(names, key=len, reverse=True)

    def faults_in(self, text: str) -> Iterator[str]:
        for name in self.names:
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "·", text)
        for placeholder in PLACEHOLDER.findall(text):
            yield f"{placeholder} is not filled in"
        # What is left between the translated words, and the marks that join a list.
        for plain in re.split(r"\S*[^\x00-\x7f]\S*|, |: |[()\[\]]", PLACEHOLDER.sub("·", text)):
            if plain.strip(" .") in self.messages:
                yield f"the message '{plain.strip()}' is in English"
                continue
            # As in Bosnia and Herzegovina.
            plain = re.sub(r"\b([A-Z]\w+) (?:(?:and|of|the) )+(?=[A-Z])", r"\1 ", plain)
            if english := [word for word in plain.split() if word.strip(".,;:!?'\"") in self.words]:
                yield f"'{' '.join(english)}' is English"

    def faults_of(self, transcript: str) -> Iterator[str]:
        for place, kind, text in (line.split("\t", 2) for line in transcript.splitlines()):
            faults = ["it is not in the catalogue"] if kind == "untranslated" else self.faults_in(text)
            yield from (f'{place}: "{text}": {fault}' for fault in faults)


def play(program: str, scripts: Path, flags: list[str], translator: Callable[[str], str] = translate) -> list[str]:
    """The faults that the scripts met."""
    files = sorted(scripts.glob("*.txt")) if scripts.is_dir() else [scripts]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        entries = template_of(scratch)
        for mod in sorted(set(re.findall(r"--mod here/(\S+)", source))):
            entries += template_of(scratch, files[0].parent / mod)
        compile_catalogue(entries, translator, scratch / "languages" / f"{CODE}.mo")

        transcript = scratch / "transcript"
        transcript.touch()
        played = subprocess.run([HERE / "run-scripts", program, scripts, "--language", CODE, *flags], check=False,
                                env={**os.environ, "LANGUAGES": f"{scratch}/languages", "TRANSCRIPT": str(transcript)})
        typed = re.findall(r'^(?:type|compose) "(.+)"', source, re.MULTILINE)
        faults = list(Checker(entries, typed).faults_of(transcript.read_text(encoding="utf-8")))
        if not any(letter in ACCENTED for letter in transcript.read_text(encoding="utf-8")):
            faults.append("nothing was shown in the pseudo-language")
    return faults + (["a script failed"] if played.returncode != 0 else [])


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit("\n".join(play(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])) or 0)
