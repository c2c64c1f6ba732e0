"""Where normal ends. None of these depends on a metric's unit."""

from dataclasses import asdict, dataclass
from math import inf

_NEVER_ZERO = ("min_baseline_points", "sure_log_odds", "dedup_seconds", "trace_window_seconds", "min_size")
_MOST = {"template_similarity": 1, "log_rank_percentile": 100, "slow_call_percentile": 100}


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    history_windows: float = 6
    """History read before the question's window, in window lengths: enough to outvote an earlier fault."""
    min_history_minutes: float = 60
    """Slowly sampled metrics need this long to give a baseline."""
    max_history_minutes: float = 24 * 60
    """Bounds the load on the telemetry stores."""
    slow_history_hours: float = 72
    """For disk and memory that are filling: a day's ramp, and two days to compare it with."""
    min_baseline_points: int = 5
    """Fewer samples give no usable spread."""
    sigmas: float = 3
    """A sample this far from the baseline's median, in robust standard deviations, is abnormal."""
    min_change: float = 0.2
    """A flat series has no spread, so a sample must also differ by this share of the usual level."""
    lasting_seconds: float = 60
    """A shorter excursion counts in proportion: garbage collection and cron jobs make many."""
    sure_log_odds: float = 6
    """Evidence of about 400 to 1 against chance counts in full."""
    min_span_delay_ms: float = 20
    """People do not notice less, however many times the usual it is."""
    min_rate_ratio: float = 3
    """How many times as common an error or a skipped step must become. The mix of requests explains less."""
    template_similarity: float = 0.7
    """The share of words that two log lines of one template have in common."""
    log_rank_percentile: float = 80
    """Below this TF-IDF rank, a template that is no error is routine."""
    dedup_seconds: float = 60
    """A template counts once for each instance in this long, so that a loop does not outrank the rest."""
    slow_call_percentile: float = 95
    """A call is slow if it takes longer than this share of its type did before."""
    trace_window_seconds: float = 60
    """Slow calls are counted for each callee in windows of this length."""
    path_hops: int = 3
    """How many services of a request's path a finding names."""
    summary_length: int = 5
    """How many of the most abnormal instances, and of the metrics, the trail names."""
    change_lead_minutes: float = 30
    """A deploy longer than this before the onset is not taken for its trigger."""
    min_size: float = 0.15
    """Smaller findings are dropped."""

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not 0 <= value < inf:
                raise ValueError(f"{name} must be a number, and not negative")
            if name in _NEVER_ZERO and not value:
                raise ValueError(f"{name} must be above 0")
            if value > _MOST.get(name, inf):
                raise ValueError(f"{name} must be at most {_MOST[name]}")
