"""The models that a team has set up, and the limits on their use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from core.counsel.model import LanguageModel, Trouble
from core.counsel.profiles import Profiles, shipped_profiles
from core.diagnosis.report import Expert

CONTEXT_TOKENS = 8000
"""The smallest context in common use."""
SHORTEST_PROMPT_TOKENS = 700
"""Room for the rules, the task and a few findings."""
EXPERT_PROMPT_TOKENS = 2000
"""Nine calls of this size, with their answers, stay within a diagnosis's tokens."""
DIAGNOSIS_TOKENS = 25_000
INCIDENT_TOKENS = 150_000
"""Three diagnoses and a dozen questions with a full prompt."""


@dataclass(frozen=True, kw_only=True)
class Counsel:
    model: LanguageModel
    experts: Mapping[Expert, LanguageModel] = field(default_factory=dict)
    """Those that have a model of their own."""
    profiles: Profiles = field(default_factory=shipped_profiles)
    prompt_tokens: int = EXPERT_PROMPT_TOKENS
    diagnosis_tokens: int = DIAGNOSIS_TOKENS
    incident_tokens: int = INCIDENT_TOKENS
    on_call: Callable[[int, Trouble | None], None] = lambda tokens, trouble: None
    """Told of each call, for the program's metrics."""
