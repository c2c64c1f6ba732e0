"""An alert, and the incident that it belongs to. Both are stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from datetime import datetime

from core.datafiles import read_data
from core.messages import ThreadRef
from core.places import usual_environment


@dataclass(frozen=True, slots=True, kw_only=True)
class Alert:
    """One spell of firing. When it fires again, that is another."""

    fingerprint: str
    started_at: datetime
    ended_at: datetime | None = None
    labels: dict[str, str]
    summary: str = ""
    group: str = ""
    """The same for alerts that the team's own routing sends as one notification."""
    incident: ThreadRef | None = None

    @property
    def id(self) -> str:
        return f"{self.fingerprint}/{self.started_at.timestamp()}"

    @property
    def name(self) -> str:
        return self.labels.get("alertname", "alert")

    @property
    def service(self) -> str | None:
        return self._label("service")

    @property
    def machine(self) -> str | None:
        return self._label("machine")

    @property
    def place(self) -> tuple[str | None, str | None]:
        """The environment and the cluster."""
        environment = self._label("environment")
        return environment and usual_environment(environment), self._label("cluster")

    def _label(self, meaning: str) -> str | None:
        names = read_data(__package__, "labels.yml")[meaning]
        return next((self.labels[name] for name in names if self.labels.get(name)), None)
