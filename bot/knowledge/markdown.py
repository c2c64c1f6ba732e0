"""Documents in Markdown: each top-level heading begins one."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.knowledge.records import Record, fault_at, field_named, known_fields

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*$", re.DOTALL | re.MULTILINE)
_LABELLED = re.compile(r"([^:：]{1,30})[:：][*_]*\s*(.*)")
_LISTS = ("ordered_list", "bullet_list")
_CODE = ("fence", "code_block")
_HOLDS_STEPS = ("steps", "fix")


def markdown_records(text: str, file: str) -> Iterator[Record]:
    shared: dict[str, Any] = {}
    if front := _FRONT_MATTER.match(text):
        shared = _front_matter(front[1], file)
        text = "\n" * front[0].count("\n") + text[front.end() :]
    documents: list[list[SyntaxTreeNode]] = []
    for node in SyntaxTreeNode(MarkdownIt().parse(text)).children:
        if not documents or (_is_title(node) and any(map(_is_title, documents[-1]))):
            documents.append([])
        documents[-1].append(node)
    for nodes in documents or [[]]:
        line = nodes[0].map[0] + 1 if nodes and nodes[0].map else 1
        fields = _Document(nodes).fields
        titled = {"title": shared["title"]} if "title" in shared and len(documents) == 1 else {}
        yield Record(f"{file}, line {line}", shared | fields | titled)


def _front_matter(text: str, file: str) -> dict[str, Any]:
    try:
        # Every value as text, or version 1.10 would become 1.1.
        fields = yaml.load(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise fault_at(f"{file}, line {line}", f"the front matter is not YAML ({error.problem})") from None
    return known_fields(fields) if isinstance(fields, dict) else {}


def _is_title(node: SyntaxTreeNode) -> bool:
    return node.type == "heading" and node.tag == "h1"


def _text(node: SyntaxTreeNode) -> str:
    return "\n".join(it.content for it in node.walk() if it.type == "inline")


def _commands(node: SyntaxTreeNode) -> list[str]:
    return [it.content.strip() for it in node.walk() if it.type in _CODE]


class _Document:
    def __init__(self, nodes: list[SyntaxTreeNode]) -> None:
        self.fields: dict[str, Any] = {}
        self._section: str | None = None
        self._lead_in = ""
        for node in nodes:
            self._read(node)

    def _read(self, node: SyntaxTreeNode) -> None:
        if node.type == "heading":
            if _is_title(node):
                self.fields["title"] = _text(node)
            # A heading such as "Step 2: drain" stays within the section above it.
            section = field_named(_text(node))
            self._section = section or (self._section if node.tag > "h2" else None)
            self._lead_in = "" if section or _is_title(node) else _text(node)
        elif node.type in _CODE and self._section in (None, *_HOLDS_STEPS):
            self._add_command(node.content.strip())
        elif node.type in _LISTS:
            for item in node.children:
                self._read_item(item, numbered=node.type == "ordered_list")
        elif rest := self._take_labels(_text(node) or node.content):
            self._read_prose(rest)

    def _read_item(self, item: SyntaxTreeNode, *, numbered: bool) -> None:
        if self._section in _HOLDS_STEPS or (numbered and self._section is None):
            self._add_step(_text(item), _commands(item))
        elif (rest := self._take_labels(_text(item))) and self._section:
            self._extend(self._section, rest)

    def _read_prose(self, text: str) -> None:
        if self._section in _HOLDS_STEPS:
            self._add_step(f"{self._lead_in}: {text}" if self._lead_in else text, [])
        elif self._section:
            self._extend(self._section, text)
        else:
            self._lead_in = text

    def _take_labels(self, text: str) -> str:
        """Takes lines such as "Service: cart" as fields, and returns the others."""
        others = []
        for line in text.splitlines():
            labelled = _LABELLED.fullmatch(line.strip())
            field = labelled and field_named(labelled[1])
            if labelled and field and not labelled[2]:
                self._section = field
            elif labelled and field and self._section not in _HOLDS_STEPS:
                self._extend(field, labelled[2].strip("`* "))
            else:
                others.append(line)
        return "\n".join(others)

    def _add_command(self, command: str) -> None:
        if self._lead_in or "steps" not in self.fields:
            self._add_step(self._lead_in, [command])
        else:
            self.fields["steps"][-1]["commands"].append(command)

    def _add_step(self, text: str, commands: list[str]) -> None:
        self.fields.setdefault("steps", []).append({"text": text, "commands": commands})
        self._lead_in = ""

    def _extend(self, field: str, text: str) -> None:
        if field in _HOLDS_STEPS:
            self._add_step(text, [])
        else:
            self.fields[field] = f"{self.fields[field]}\n{text}" if field in self.fields else text
