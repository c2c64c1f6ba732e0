"""How the pieces of a time are spelled. Earlier spellings win, and each names its piece as the group `it`."""

import re
from dataclasses import dataclass

from core.diagnosis.times_words import BARE_UNIT, DURATION, FLAGS, HAN_NUMBER, WORDS, either


@dataclass(frozen=True, slots=True)
class Spelling:
    kind: str
    pattern: re.Pattern[str]
    doubtful: bool


# A piece is never part of an id, a version, a path, an address or a quantity.
_START = r"(?<![\w#$%=+])(?<!\w[.:])(?<![a-z][-/])"
_END = r"(?![\w%]|[.:]\d|[-/][a-z])"
_WORD_START, _WORD_END = r"(?:(?<![\w./-])|(?![a-z]))", r"(?:(?<![a-z])|(?![\w/]|[.-][a-z]))"


def _number(kind: str, body: str, *, before: str = "", after: str = _END, doubtful: bool = False) -> Spelling:
    return Spelling(kind, re.compile(f"{before}{_START}(?P<it>{body}){after}", FLAGS), doubtful)


def _word(kind: str, body: str, *, before: str = "", after: str = "", doubtful: bool = False) -> Spelling:
    return Spelling(kind, re.compile(f"{before}{_WORD_START}(?P<it>{body}){_WORD_END}{after}", FLAGS), doubtful)


_COUNT = rf"(?:\d{{1,2}}|{HAN_NUMBER})"
_MONTH = rf"(?P<name>{either(WORDS['months'])})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)(?!:))?"
_DATE_END = rf"(?:T(?=\d)|{_END})"
_HALF = r"(?P<half>[ap])\.?m\b\.?"
_OFFSET = r"(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?![\d:])"
_CLOCK = r"(?P<hour>\d\d?)(?P<colon>:)(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,9})(?![\d:]))?)?"
# A dash after a clock time starts a range, except in the shapes that only an offset has.
_CLOCK_OFFSET = rf"(?:(?= ?\+\d| -\d\d:?\d\d)|(?<=:\d\d:\d\d)|(?<=\.\d\d\d)|(?<=\.\d{{6}})|(?<=\0\d\d:\d\d)) ?{_OFFSET}"
_NOT_A_CLOCK = r"(?! ?(?:ratio|split|mapping|odds|scale|replica|nat\b|meeting|的?比例))"
_CUE = r"(?:\b(?:since|after|before|until|till|from|between|around|about|at|to|and) |[-–~@])"
_CONNECTOR = either(WORDS["connector"])
# A bare number is an hour only if no noun follows it.
_NO_NOUN = rf"(?= ?(?:$|[?!;)\0]|[.,](?!\d)|{_CONNECTOR} ?[\d\0]|(?:in|on|at) (?:the )?\0|ish\b|or so))"
_NOT_POINTS = rf"(?! ?{_COUNT} ?[秒倍个%GM]|[点儿])"
_HAN_MINUTE = rf"(?:(?P<word>半|[一三]刻)|(?P<minute>{_COUNT})(?: ?分(?: ?(?P<second>\d\d?) ?秒)?|(?!\d)))"

SPELLINGS = (
    _word("unreadable", either(WORDS["vague"])),
    _number("date", r"(?P<year>\d{4})(?P<mark>[-/])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)" + _DATE_END, after=""),
    _number("date", r"(?P<year>20\d\d)\.(?P<month>\d\d?)\.(?P<day>\d\d?)", after=r"(?= \d\d?:)"),
    _number("date", r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>20\d\d)"),
    _number("date", rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>{_COUNT}) ?月 ?(?P<day>{_COUNT}) ?[日号]?", after=""),
    _number("date", rf"(?P<day>{_COUNT}) ?[日号]", after="(?![机节实志库线卡])", doubtful=True),
    _number("date", rf"{_DAY}[ -](?:of )?(?!may [a-z]{{2,}} [a-z]){_MONTH}{_YEAR}", after=rf"{_END}(?! \d\d?\b(?!:))"),
    _number("date", rf"{_MONTH} ?{_DAY}{_YEAR}"),
    _number("date", r"the (?P<day>\d\d?)(?:st|nd|rd|th)", after=r"(?= ?(?:$|[?!.,]|(?:at|from|between|around) \d))"),
    _number("date in either order", r"(?P<one>\d\d?)[-/](?P<other>\d\d?)[-/](?P<year>20\d\d)"),
    _number("date", r"(?P<month>0\d|1[0-2])-(?P<day>\d\d)", after=r"(?= \d\d?:\d\d)"),
    _word("ago", rf"(?P<length>{DURATION}) ?(?:ago|back|[之以]?前)"),
    _word("ago", rf"now ?- ?(?P<length>{DURATION})"),
    _word("part of yesterday", either(WORDS["parts_of_yesterday"])),
    _word("stretch", rf"(?:last|past|previous|最?近|过去的?|前|这) ?~?(?P<length>{DURATION})"),
    _word("stretch", rf"(?:last|past|previous) (?P<length>{BARE_UNIT})", after="(?! (?:change|fix|deploy))"),
    _word("stretch", rf"for (?:about |around |over |~)?(?P<length>{DURATION})", after="(?= now| already)"),
    _word("stretch", rf"for (?:about |around |over |~)?(?P<length>{DURATION})", before=r"\bbeen (?:\w+ ){1,3}"),
    _word("stretch", rf"for (?P<length>{DURATION})", doubtful=True),
    _word("stretch", rf"(?P<length>{DURATION})(?:以来|了)", before="(?:[挂慢断错续]了?|已经) ?"),
    _word("offset", rf"(?:UTC|GMT)(?: ?{_OFFSET})?"),
    _number("clock", rf"{_CLOCK}(?: ?{_HALF}|(?P<zulu>Z)|{_CLOCK_OFFSET})?", after=rf"(?:ish|h)?{_END}{_NOT_A_CLOCK}"),
    _number("clock", rf"(?P<hour>\d\d?)(?:[.](?P<minute>\d\d))? ?{_HALF}"),
    _number("clock", r"(?P<hour>\d\d?) ?o['’]?clock"),
    _number("clock", r"(?P<hour>\d\d?)h(?P<minute>\d\d)"),
    _number("clock", r"(?:a )?(?:(?P<word>half|quarter)) (?:past|(?P<to>to)) (?P<hour>\d\d?)"),
    _number("clock", rf"(?P<hour>{_COUNT}) ?[点时]{_NOT_POINTS} ?{_HAN_MINUTE}", after=""),
    _number("clock", rf"(?P<hour>(?!一点(?!钟)){_COUNT}) ?点{_NOT_POINTS}[钟整]?多?", after="(?!建议|问题|原因)"),
    _number("clock", rf"(?P<hour>{_COUNT}) ?[点时]{_NOT_POINTS}多?", after="", doubtful=True),
    _word("named hour", either(WORDS["named_hours"])),
    _word("days back", either(WORDS["days_back"])),
    _word("part of day", either(WORDS["parts_of_day"]), before="(?<!good )(?<!every )(?<!每天)", after="(?!好)"),
    _word("weekday", rf"(?P<last>last )?(?P<name>{either(WORDS['weekdays'])})"),
    _word("weekday", rf"(?P<last>last )?(?P<name>{either(WORDS['short_weekdays'])})", doubtful=True),
    _word("weekday", rf"(?:(?P<last_week>上)|[本这])?个?(?:周|星期|礼拜)(?P<name>{either(WORDS['chinese_weekdays'])})"),
    _word("now", "now|现在|目前", before=rf"{_CONNECTOR} ?", doubtful=True),
    _word("zone", either(WORDS["zones"])),
    _word("own zone", either(WORDS["shared_zone_names"]), doubtful=True),
    _word("place", r"(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:/[a-z_-]+){1,2}", doubtful=True),
    _number("date in either order", r"(?P<one>\d\d?)/(?P<other>\d\d?)(?:/(?P<year>\d\d))?", after=rf"{_END}(?! (?!at |from |between |around |to |and )[a-z])", doubtful=True),
    _number("epoch", r"[12]\d{9}(?:\d{3})?", before=r"\b(?:since|after|from|between|around|at|to|and) "),
    _number("clock", r"(?P<hour>\d\d)(?P<colon>\.?)(?P<minute>\d\d)", before=_CUE, after=_NO_NOUN, doubtful=True),
    _number("clock", r"(?P<hour>\d\d?)", before=_CUE, after=_NO_NOUN, doubtful=True),
    _number("clock", r"(?P<hour>\d\d?)", after=rf"(?= ?{_CONNECTOR} ?\0)", doubtful=True),
    _number("unreadable", r"\d{1,3}:\d{1,3}(?::\d+)?", doubtful=True),
    _word("unreadable", rf"since (?!{either(WORDS['events'])}\b)[a-z]+", after=r"(?= ?(?:$|[?!,]|\.(?!\w)))"),
)  # fmt: skip
