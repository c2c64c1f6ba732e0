"""A form as a Slack modal, and the modal's answers."""

import json
from datetime import UTC, datetime

from bot.slack.api import Payload
from bot.slack.blocks import plain_text
from core.conversation.events import FormSubmitted
from core.conversation.replies import Field, Form
from core.messages import ThreadRef
from core.wording import Language, Style

CALLBACK_ID = "form"

_TITLE_LIMIT = 24
_LABEL_LIMIT = 2000
_OPTION_LIMIT = 75
_INPUT_LIMIT = 3000
_MOST_RADIO_BUTTONS = 10


def modal(form: Form, style: Style) -> Payload:
    return {
        "type": "modal",
        "callback_id": CALLBACK_ID,
        "private_metadata": json.dumps({"form": form.id, "thread": form.thread.key}),
        "title": plain_text(style.render(form.title, form.language), _TITLE_LIMIT),
        "submit": plain_text(style.render(form.submit, form.language), _TITLE_LIMIT),
        "blocks": [
            {
                "type": "input",
                "block_id": field.name,
                "label": plain_text(style.render(field.label, form.language), _LABEL_LIMIT),
                "optional": not field.required,
                "element": {"action_id": field.name, **_element(field, style, form.language)},
            }
            for field in form.fields
        ],
    }


def read_submission(body: Payload) -> FormSubmitted:
    view = body["view"]
    origin = json.loads(view["private_metadata"])
    return FormSubmitted(
        id=f"submitted/{view['id']}",
        thread=ThreadRef.from_key(origin["thread"]),
        user=body["user"]["id"],
        at=datetime.now(UTC),
        form=origin["form"],
        answers={name: _answer(inputs[name]) for name, inputs in view["state"]["values"].items()},
    )


def _element(field: Field, style: Style, language: Language) -> Payload:
    if not field.choices:
        prefill = {"initial_value": field.prefill[:_INPUT_LIMIT]} if field.prefill else {}
        return {"type": "plain_text_input", "multiline": True, **prefill}
    options = {
        value: {"value": value, "text": plain_text(style.render(label, language), _OPTION_LIMIT)}
        for value, label in field.choices
    }
    return {
        "type": "radio_buttons" if len(options) <= _MOST_RADIO_BUTTONS else "static_select",
        "options": list(options.values()),
        **({"initial_option": options[field.prefill]} if field.prefill in options else {}),
    }


def _answer(state: Payload) -> str:
    return (state.get("selected_option") or state).get("value") or ""
