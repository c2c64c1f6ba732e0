# How the pieces of a time are spelled, as regular expressions matched in any case.
# «name» stands for a fragment above it, or for any of the words under that name in words.yml.
# \0 is text that an earlier spelling has already read.

fragments:
  # A piece is never part of an id, a version, a path, an address or a quantity.
  start: '(?<![\w#$%=+])(?:(?<![\w:][.:])|(?<=time:)|(?<=since:))(?<![a-f]\d-)(?<![a-f]\d\d-)(?:(?<![a-z][-/])|(?<=[\d ][ap]m-))'
  end: '(?![\w%]|[.:]\d|[-/][a-z])'
  word_start: '(?:(?<![\w./-])|(?![a-z]))'
  word_end: '(?:(?<![a-z])|(?![\w/]|[.-][a-z]))'
  count: '(?:\d{1,2}|«han_number»)'
  hour: '(?P<hour>\d\d?|«hours»)'
  month: '(?P<name>«months»)\.?'
  day: '(?P<day>\d{1,2})(?:st|nd|rd|th)?'
  year: '(?:,? (?P<year>(?:19|20)\d\d)(?!:))?'
  date_end: '(?:T(?=\d)|«end»)'
  half: '(?P<half>[ap])\.?m\b\.?'
  offset: '(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?![\d:])'
  clock: '(?P<hour>\d\d?)(?P<colon>:)(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,9})(?![\d:]))?)?'
  # A dash after a clock time starts a range, except in the shapes that only an offset has.
  clock_offset: '(?:(?= ?\+\d| -\d\d:?\d\d)|(?<=:\d\d:\d\d)|(?<=\.\d\d\d)|(?<=\.\d{6})|(?<=\0\d\d:\d\d)) ?«offset»'
  not_a_clock: '(?! ?(?:ratio|split|mapping|odds|scale|replica|nat\b|meeting|的?比例))'
  cue: '(?:\b(?:since|after|before|until|till|from|between|around|about|at|to|and) |[-–~@])'
  # A bare number is an hour only if no noun follows it.
  no_noun: '(?= ?(?:$|[?!;)\0]|[.,](?!\d)|«connector» ?[\d\0]|(?:in|on|at) (?:the )?\0|ish\b|or so))'
  not_seconds: '(?<!\ds)(?<!seconds)(?<!秒)'
  days: '(?:\d\d?|«hours»|«han_number») ?(?:days?|天)'
  not_points: '(?! ?«count» ?[秒倍个%GM]|[点儿])'
  han_minute: '(?:(?P<word>半|[一三]刻)|(?P<minute>«count»)(?: ?分(?: ?(?P<second>\d\d?) ?秒)?|(?!\d)))'

# Earlier spellings win. `number` and `word` keep clear of their neighbours; `text` does not.
spellings:
  - kind: unreadable  # since lunchtime
    word: '«vague»'
  - kind: date  # 2025-03-14
    number: '(?P<year>\d{4})(?P<mark>[-/])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)«date_end»'
    after: ''
  - kind: date  # 2025.03.14 14:05
    number: '(?P<year>20\d\d)\.(?P<month>\d\d?)\.(?P<day>\d\d?)'
    after: '(?= \d\d?:)'
  - kind: date  # 14.03.2025
    number: '(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>20\d\d)'
  - kind: date  # 3月14日
    number: '(?:(?P<year>\d{4}) ?年 ?)?(?P<month>«count») ?月 ?(?P<day>«count») ?[日号]?'
    after: ''
  - kind: date  # 14号
    number: '(?P<day>«count») ?[日号]'
    after: '(?![机节实志库线卡])'
    doubtful: true
  - kind: date  # March 10-12
    before: '\b«months» \d\d? ?(?:[-–]|to ) ?'
    number: '«day»«year»'
    after: '«end»(?! ?[ap]m)'
  - kind: date  # 10-12 March
    number: '«day»'
    after: '(?= ?(?:[-–]|to ) ?\d\d? «months»\b)'
  - kind: date  # 14 March
    number: '«day»[ -](?:of )?(?!may [a-z]{2,} [a-z])«month»«year»'
    after: '«end»(?! \d\d?\b(?!:))'
  - kind: date  # March 14, 2025
    number: '«month» ?«day»«year»'
  - kind: date  # on the 13th
    number: 'the (?P<day>\d\d?)(?:st|nd|rd|th)'
    after: '(?= ?(?:$|[?!.,]|(?:at|from|between|around) \d))'
  - kind: date in either order  # 14/03/2025
    number: '(?P<one>\d\d?)[-/](?P<other>\d\d?)[-/](?P<year>20\d\d)'
  - kind: date  # 03-14 14:05
    number: '(?P<month>0\d|1[0-2])-(?P<day>\d\d)'
    after: '(?= \d\d?:\d\d)'
  - kind: stamp  # 20250314T140500Z
    number: '20\d{6}T\d{6}Z'
  - kind: days ago  # 2 days ago at 14:00
    word: '(?P<length>«days») ?(?:ago|前)'
    after: '(?=,? ?(?:«cue»|的) ?(?:\d|[上下晚早凌中]))'
  - kind: ago  # 20-30 minutes ago
    number: '(?P<length>\d+)'
    after: '(?= ?«connector» ?\d+(?P<unit> ?«bare_unit») ?(?:ago|[之以]?前))'
  - kind: ago  # an hour ago
    word: '(?P<length>«duration») ?(?:ago|back|[之以]?前)'
  - kind: stretch  # the hour before 14:00
    word: '(?:(?:last |the )?(?P<length>«duration»)|the (?P<unit>«bare_unit»))'
    after: '(?= before \d\d?[:ap])'
  - kind: this week  # this week
    word: 'this week|[本这]个?(?:周|星期)'
    after: '(?![一二三四五六日天])'
  - kind: stretch  # now-1h
    before: '(?<!to )'
    word: 'now ?- ?(?P<length>«duration»)'
    after: '(?! ?«connector»)'
  - kind: ago  # now-2h to now-1h
    word: 'now ?- ?(?P<length>«duration»)'
  - kind: part of yesterday  # last night
    word: '«parts_of_yesterday»'
  - kind: stretch  # last 20 minutes
    word: '(?:last|past|previous|最?近|过去的?|前|这) ?~?(?:\d+ ?[-–] ?)?(?P<length>«duration»)'
  - kind: stretch  # past hour
    word: '(?:last|past|previous) (?P<length>«bare_unit»)'
    after: '(?! (?:change|fix|deploy))'
  - kind: stretch  # for an hour now
    word: 'for (?:about |around |over |~)?(?P<length>«duration»)'
    after: '(?= now| already)'
  - kind: stretch  # it has been slow for an hour
    before: '\bbeen (?:\w+ ){1,3}'
    word: 'for (?:about |around |over |~)?(?P<length>«duration»)'
  - kind: stretch  # down for 20 minutes
    before: '\b(?:slow|down|failing|broken) '
    word: 'for (?P<length>«duration»)«not_seconds»'
  - kind: stretch  # 20分钟内
    before: '(?:^|(?<=[ ,下]))'
    word: '(?P<length>«duration»)«not_seconds»[之以]?内'
  - kind: stretch  # 14:00 for an hour
    word: 'for (?P<length>«duration»)'
    doubtful: true
  - kind: stretch  # 已经一个小时了
    before: '(?:[挂慢断错续卡]了?|已经|[快都有]|将近|差不多) ?'
    word: '(?P<length>«duration»)(?:以来|了)'
  - kind: offset  # UTC+8
    word: '(?:UTC|GMT)(?: ?«offset»)?'
  - kind: offset  # 14:05UTC
    before: '(?<=\d)'
    text: '(?:UTC|GMT)(?:«offset»)?'
    after: '\b'
  - kind: clock  # 1405Z
    number: '(?P<hour>[0-2]\d)(?P<colon>)(?P<minute>\d\d)(?P<zulu>Z)'
  - kind: clock  # 14:05:09+08:00
    number: '«clock»(?: ?«half»|(?P<zulu>Z)|«clock_offset»)?'
    after: '(?:ish|h)?«end»«not_a_clock»'
  - kind: clock  # quarter past two
    number: '(?:a )?(?P<word>«minutes»)(?: past|(?<=quarter) (?P<to>to)) «hour»(?: ?«half»)?'
  - kind: clock  # 2.05pm
    number: '«hour»(?:[.](?P<minute>\d\d))? ?«half»'
  - kind: clock  # two o'clock
    number: '«hour» ?o''?clock'
  - kind: clock  # 14h05
    number: '(?P<hour>\d\d?)h(?P<minute>\d\d)'
  - kind: unreadable  # half past banana
    word: '(?:half|quarter) past \w+'
  - kind: clock  # 两点半
    number: '(?P<hour>«count») ?[点时]«not_points» ?«han_minute»'
    after: ''
  - kind: clock  # 两点
    number: '(?P<hour>(?!一点(?!钟))«count») ?点«not_points»[钟整]?(?P<rest>多)?'
    after: '(?!建议|问题|原因)'
  - kind: clock  # 14时
    number: '(?P<hour>«count») ?[点时]«not_points»(?P<rest>多)?'
    after: ''
    doubtful: true
  - kind: named hour  # noon
    word: '«named_hours»'
  - kind: days back  # yesterday
    word: '«days_back»'
  - kind: part of day  # this afternoon
    before: '(?<!good )(?<!every )(?<!每天)'
    word: '«parts_of_day»'
    after: '(?!好)'
  - kind: weekday  # last Friday
    word: '(?P<last>last )?(?P<name>«weekdays»)'
  - kind: weekday  # Fri
    word: '(?P<last>last )?(?P<name>«short_weekdays»)'
    doubtful: true
  - kind: weekday  # 上周五
    word: '(?:(?P<last_week>上)|[本这])?个?(?:周|星期|礼拜)(?P<name>«chinese_weekdays»)'
  - kind: now  # until now
    before: '«connector» ?'
    word: 'now|现在|目前'
    doubtful: true
  - kind: zone  # PST
    word: '«zones»'
  - kind: place  # 14:05 Mars time
    before: '\0 \(?'
    word: '(?!local)(?-i:[A-Z][a-z]+) time'
    doubtful: true
  - kind: own zone  # CST
    word: '«shared_zone_names»'
    doubtful: true
  - kind: place  # Europe/Berlin
    word: '(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:/[a-z_-]+){1,2}'
    doubtful: true
  - kind: date in either order  # 14/03
    number: '(?P<one>\d\d?)/(?P<other>\d\d?)(?:/(?P<year>\d\d))?'
    after: '«end»(?! (?!at |from |between |around |to |and )[a-z])'
    doubtful: true
  - kind: epoch  # since 1741932300
    before: '\b(?:since|after|from|between|around|at|to|and) '
    number: '[12]\d{9}(?:\d{3})?'
  - kind: clock  # the first half of 14.10 to 14.40
    number: '(?P<hour>[0-2]\d)(?P<colon>\.?)(?P<minute>[0-5]\d)'
    after: '(?= ?«connector» ?[0-2]\d(?P=colon)[0-5]\d«no_noun»)'
    doubtful: true
  - kind: clock  # since 1405
    before: '«cue»'
    number: '(?P<hour>\d\d)(?P<colon>\.?)(?P<minute>\d\d)'
    after: '«no_noun»'
    doubtful: true
  - kind: clock  # since 2
    before: '«cue»'
    number: '«hour»'
    after: '«no_noun»'
    doubtful: true
  - kind: clock  # 2-3pm
    number: '(?P<hour>\d\d?)(?P<minute>(?<=\d\d)\d\d)?'
    after: '(?= ?«connector» ?\0)'
    doubtful: true
  - kind: unreadable  # 14:5
    number: '\d{1,3}:\d{1,3}(?::\d+)?'
    doubtful: true
  - kind: unreadable  # since whenever
    word: 'since (?!«events»\b)[a-z]+'
    after: '(?= ?(?:$|[?!,]|\.(?!\w)))'
