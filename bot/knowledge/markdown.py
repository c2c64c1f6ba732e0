"""Documents in Markdown: each top-level heading begins one, as does each fault of a guide to several."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from yaml.reader import ReaderError

from bot.knowledge.records import HOLDS_STEPS, Record, fault_at, field_named, known_fields

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*$", re.DOTALL | re.MULTILINE)
_LABELLED = re.compile(r"([^:：]{1,30})[:：][*_]*\s*(.*)")
_LISTS = ("ordered_list", "bullet_list")
_CODE = ("fence", "code_block")
# Markdown takes "1、" for prose.
_CHINESE_ITEM = re.compile(r"\n(?=\d{1,2}[、）])")
_TASK = re.compile(r"\[[ xX]\] ")


def markdown_records(text: str, file: str) -> Iterator[Record]:
    shared: dict[str, Any] = {}
    if front := _FRONT_MATTER.match(text):
        shared = _front_matter(front[1], file)
        text = "\n" * front[0].count("\n") + text[front.end() :]
    preface, *pages = _split(SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children, "h1")
    pages = [preface + pages[0], *pages[1:]] if pages else [preface]
    documents = [document for page in pages for document in _documents(page)]
    for nodes, fields in documents:
        line = nodes[0].map[0] + 1 if nodes and nodes[0].map else 1
        titled = {"title": shared["title"]} if "title" in shared and len(documents) == 1 else {}
        yield Record(f"{file}, line {line}", shared | fields | titled)


def _split(nodes: list[SyntaxTreeNode], tag: str) -> list[list[SyntaxTreeNode]]:
    """What comes before the first such heading, and then each with what is under it."""
    parts: list[list[SyntaxTreeNode]] = [[]]
    for node in nodes:
        if node.type == "heading" and node.tag == tag:
            parts.append([])
        parts[-1].append(node)
    return parts


def _documents(page: list[SyntaxTreeNode]) -> list[tuple[list[SyntaxTreeNode], dict[str, Any]]]:
    """Sections that each have symptoms or steps under a label of their own are separate faults."""
    preface, *sections = _split(page, "h2")
    read = [(it, _Document(it[1:])) for it in sections if not field_named(_text(it[0]))]
    faults = [(nodes, it.fields) for nodes, it in read if it.labelled and "steps" in it.fields]
    if len(faults) < 2:
        return [(page, _Document(page).fields)]
    common = {name: it for name, it in _Document(preface).fields.items() if name not in ("id", "name")}
    return [(nodes, common | fields | {"title": _text(nodes[0])}) for nodes, fields in faults]


def _front_matter(text: str, file: str) -> dict[str, Any]:
    try:
        # Every value as text, or version 1.10 would become 1.1.
        fields = yaml.load(text, Loader=yaml.BaseLoader)
    except (ReaderError, RecursionError):
        raise fault_at(f"{file}, line 1", "the front matter is not YAML") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise fault_at(f"{file}, line {line}", f"the front matter is not YAML ({error.problem})") from None
    return known_fields(fields.items()) if isinstance(fields, dict) else {}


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
        self._has_fix = False
        for node in nodes:
            self._read(node)

    @property
    def labelled(self) -> bool:
        return "symptoms" in self.fields or "error_codes" in self.fields or self._has_fix

    def _read(self, node: SyntaxTreeNode) -> None:
        if node.type == "heading":
            if _is_title(node):
                self.fields["title"] = _text(node)
            # A heading such as "Step 2: drain" stays within the section above it.
            section = field_named(_text(node))
            self._section = section or (self._section if node.tag > "h2" else None)
            self._lead_in = "" if section or _is_title(node) else _text(node)
        elif node.type in _CODE and self._section in (None, *HOLDS_STEPS):
            self._add_command(node.content.strip())
        elif node.type in _LISTS:
            for item in node.children:
                self._read_item(item, numbered=node.type == "ordered_list")
        elif node.type == "table":
            self._read_table(node)
        elif rest := self._take_labels(_text(node) or node.content):
            self._read_prose(rest)

    def _read_item(self, item: SyntaxTreeNode, *, numbered: bool) -> None:
        is_order = numbered or _commands(item) or _TASK.match(_text(item))
        if self._section in HOLDS_STEPS or (is_order and self._section is None):
            self._add_step(_text(item), _commands(item))
        elif (rest := self._take_labels(_text(item))) and self._section:
            self._extend(self._section, rest)

    def _read_table(self, table: SyntaxTreeNode) -> None:
        head, *rows = ([_text(cell) for cell in it.children] for it in table.walk() if it.type == "tr")
        if self._section in HOLDS_STEPS:
            for cells in rows:
                self._add_step(" ".join(it for it in cells if not it.isdigit()), [])
        # The names of fields run either across the top or down the side.
        elif len(rows) == 1 and sum(bool(field_named(it)) for it in head) > 1:
            self._take_labels(
                "\n".join(f"{name}: {it}" for name, it in zip(head, rows[0], strict=False) if it)
            )
        elif len(head) == 2:
            self._take_labels("\n".join(f"{name.rstrip(':：*')}: {it}" for name, it in (head, *rows) if it))

    def _read_prose(self, text: str) -> None:
        if self._section in HOLDS_STEPS:
            for step in _CHINESE_ITEM.split(text):
                self._add_step(f"{self._lead_in}: {step}" if self._lead_in else step, [])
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
            elif labelled and field and self._section not in HOLDS_STEPS:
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
        self._has_fix |= self._section == "fix"
        self.fields.setdefault("steps", []).append({"text": text, "commands": commands})
        self._lead_in = ""

    def _extend(self, field: str, text: str) -> None:
        if field in HOLDS_STEPS:
            self._add_step(text, [])
        else:
            self.fields[field] = f"{self.fields[field]}\n{text}" if field in self.fields else text
