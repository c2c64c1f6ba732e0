"""Block Kit's limits, and what would ping people. Written from Slack's documentation, not our code."""

import json
import re

_BROADCAST = re.compile(r"<!(?:here|channel|everyone|subteam)")
_BARE_BROADCAST = re.compile(r"@(?:here|channel|everyone)\b")
_CONTROL_SEQUENCE = re.compile(r"<(?:@[UW]\w+|!date\^\d+\^[^<>|]+\|[^<>]+|https://[^<>|\s]+\|[^<>]+)>")
_ENTITY = re.compile(r"&(?:amp|lt|gt);")


class Refused(Exception):
    """Slack's `{"ok": false}`."""

    def __init__(self, code, detail=""):
        super().__init__(f"{code} {detail}".strip())
        self.code = code


def require(condition, code, detail=""):
    if not condition:
        raise Refused(code, detail)


def check_message(arguments, text_limit):
    text, blocks = arguments.get("text", ""), arguments.get("blocks", [])
    require(text, "no_text")
    require(len(text.encode(errors="replace")) <= text_limit, "msg_too_long")
    require(not arguments.get("link_names"), "invalid_arguments", "link_names makes bare names ping")
    _check_mrkdwn(text)
    require(len(json.dumps(blocks, ensure_ascii=False)) <= 13_000, "msg_blocks_too_long")
    _check_blocks(blocks, most=50)


def check_modal(view):
    _check_text(view["title"], 24, plain=True)
    _check_text(view["submit"], 24, plain=True)
    _valid(len(view.get("private_metadata", "")) <= 3000, "private_metadata")
    _check_blocks(view["blocks"], most=100)


def _valid(condition, detail):
    require(condition, "invalid_blocks", detail)


def _check_blocks(blocks, most):
    _valid(len(blocks) <= most, "too many blocks")
    _check_unique([block["block_id"] for block in blocks if "block_id" in block])
    for block in blocks:
        match block["type"]:
            case "section":
                _check_text(block["text"], 3000)
            case "context":
                _valid(1 <= len(block["elements"]) <= 10, "context elements")
                for element in block["elements"]:
                    _check_text(element, 3000)
            case "actions":
                _valid(1 <= len(block["elements"]) <= 25, "actions elements")
                _check_unique([button["action_id"] for button in block["elements"]])
                for button in block["elements"]:
                    _check_text(button["text"], 75, plain=True)
                    _valid(1 <= len(button["value"]) <= 2000, "button value")
            case "input":
                _check_text(block["label"], 2000, plain=True)
                _check_input(block["element"])
            case other:
                _valid(False, f"this fake has no rules for {other}")


def _check_unique(ids):
    _valid(len(ids) == len(set(ids)) and all(len(it) <= 255 for it in ids), f"ids {ids}")


def _check_input(element):
    if element["type"] == "plain_text_input":
        _valid(1 <= len(element.get("initial_value", "-")) <= 3000, "initial_value")
        return
    options = element["options"]
    _valid(1 <= len(options) <= {"radio_buttons": 10, "static_select": 100}[element["type"]], "options")
    _valid(element.get("initial_option", options[0]) in options, "initial_option")
    for option in options:
        _check_text(option["text"], 75, plain=True)


def _check_text(text_object, limit, plain=False):
    text = text_object["text"]
    _valid(text.strip() and len(text) <= limit, f"a text of {len(text)} characters, limit {limit}")
    if text_object["type"] != "plain_text":
        _valid(not plain and text_object["type"] == "mrkdwn", "must be plain_text")
        _valid(text_object.get("verbatim") or not _BARE_BROADCAST.search(text), "a bare name would ping")
        _check_mrkdwn(text)


def _check_mrkdwn(text):
    """Real Slack accepts these, and then wakes the channel or garbles the text."""
    _valid(not _BROADCAST.search(text), "would ping a whole channel or group")
    rest = _ENTITY.sub("", _CONTROL_SEQUENCE.sub("", text))
    _valid(not set(rest) & set("<>&"), f"unescaped markup in {text[:200]!r}")
