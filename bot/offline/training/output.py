"""What `firstlight train` prints."""

from dataclasses import asdict, dataclass
from pathlib import Path

from bot.cli.output import emit, printable


@dataclass(frozen=True, kw_only=True)
class Result:
    expert: str
    adapter: Path
    held_out: int
    trained: int
    """How many of the held-out incidents it got right, as for `untrained` and `majority`."""
    untrained: int
    majority: int | None
    judge: str | None
    curve: list[float]

    @property
    def recommended(self) -> bool:
        return self.trained > self.untrained

    @property
    def settings(self) -> dict[str, str]:
        return {f"FIRSTLIGHT_LLM_{self.expert.upper()}__MODEL": self.expert} if self.recommended else {}


def show_step(expert: str, point: dict[str, float], steps: int, *, json: bool) -> None:
    if json:
        emit({"expert": expert, **point})
    else:
        figures = (f"{name} {it:.2f}" for name, it in point.items() if name != "step")
        print(f"{expert}  step {point['step']}/{steps}", *figures, sep="  ", flush=True)


def show_result(result: Result, *, json: bool) -> None:
    if json:
        verdict = {"recommended": result.recommended, "settings": result.settings}
        emit(asdict(result) | {"adapter": str(result.adapter)} | verdict)
        return
    print(f"\n{result.expert}: right on {result.held_out} held-out incidents")
    rows = {
        "adapter": result.trained,
        "untrained model": result.untrained,
        "majority answer": result.majority,
    }
    for name, hits in rows.items():
        if hits is not None:
            print(f"  {name:<16}{hits:>4}  {hits / result.held_out:>4.0%}")
    if result.recommended:
        print(printable(f"Recommended. Serve {result.adapter} under the name {result.expert}, and set"))
        print(*(f"  {name}={value}" for name, value in result.settings.items()), end="\n\n")
    else:
        print(printable(f"Not recommended: {result.adapter} does not beat the untrained model.\n"))
