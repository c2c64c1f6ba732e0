# Words for times. Keys and patterns are regular expressions, matched whole and in any case.

months: ["jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", may, "june?", "july?", "aug(?:ust)?",
         "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
# These are also ordinary words, so they count only next to a clock time or after "since" or "on".
short_weekdays: [mon, "tues?", wed, "thu(?:rs?)?", fri, sat, sun]
chinese_weekdays: [一, 二, 三, 四, 五, 六, "[日天]"]

days_back:
  "(?:the )?day before yesterday|前天": 2
  "yesterday|昨[天日]": 1
  "today|今[天日]": 0
  "tomorrow|明[天日晚早]": -1

# Hours from the day's midnight. A night belongs to the day that it began on.
parts_of_day:
  "(?:the )?(?:early|small) hours|early (?:this )?morning|今?凌晨": [0, 6]
  "(?:this )?morning|上午|今?早[上晨]|今[早晨]": [0, 12]
  "中午": [11, 14]
  "(?:this )?afternoon|下午": [12, 18]
  "(?:this )?evening|傍晚": [17, 24]
  "(?:to|over)?night|今[晚夜][上间里]?|晚[上间]|夜[里间]|[半深]夜": [18, 30]
# Yesterday's parts that have a name of their own.
parts_of_yesterday: {"last night|昨[晚夜][上间里]?": [18, 30], "last evening": [17, 24], "昨早": [0, 12]}

hours: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
minutes: {"half|半": 30, "quarter|一刻": 15, "三刻": 45, five: 5, ten: 10, twenty: 20}
named_hours: {"noon|midday|正午": 12, "midnight|午夜": 0}

amounts:
  "half an?|half|半": 0.5
  "(?:a )?quarter of an": 0.25
  "an?|one": 1
  "(?:a )?couple(?: of)?|two|俩": 2
  "three|仨": 3
  four: 4
  "five|(?:a )?few|several|几": 5
  six: 6
  seven: 7
  eight: 8
  nine: 9
  ten: 10
  eleven: 11
  twelve: 12
  "fifteen|十来": 15
  "twenty|十几": 20
  twenty[ -]four: 24
  twenty[ -]five: 25
  thirty: 30
  forty: 40
  forty[ -]five: 45
  fifty: 50
  sixty: 60
  ninety: 90

unit_seconds:
  "seconds?|secs?|秒钟?": 1
  "minutes?|mins?|分钟|分": 60
  "刻钟": 900
  "hours?|hrs?|小时|钟头": 3600
  "days?|天": 86400
  "weeks?|wks?|周|星期": 604800
  "months?|个月": 2592000
  "years?|年": 31536000
# Only straight after digits, as in 15m.
letter_seconds: {s: 1, m: 60, h: 3600, d: 86400, w: 604800}

# People write PST in summer too, so these name places and not offsets.
zones:
  "P[SD]?T|pacific(?: time)?": America/Los_Angeles
  "M[SD]T|mountain time": America/Denver
  "CDT|CT|(?:central|chicago) time": America/Chicago
  "E[SD]?T|eastern(?: time)?|new york time": America/New_York
  "BST|(?:london|uk) time": Europe/London
  "CES?T|(?:berlin|paris) time": Europe/Berlin
  "EES?T": Europe/Athens
  MSK: Europe/Moscow
  "india time": Asia/Kolkata
  "SGT|singapore time": Asia/Singapore
  "HKT|香港时间": Asia/Hong_Kong
  "(?:beijing|china|shanghai) time|北京时间|中国时间|东八区": Asia/Shanghai
  "JST|(?:tokyo|japan) time|东京时间|日本时间": Asia/Tokyo
  KST: Asia/Seoul
  "AE[SD]T|sydney time": Australia/Sydney
  "NZ[SD]T": Pacific/Auckland
  BRT: America/Sao_Paulo
# Each of these names several zones, so it is understood only as the asker's own.
shared_zone_names: "CST|IST|AST|GST"

# What may stand between the pieces of one moment, as in "March 4, from about 19:00".
filler: >-
  [\s,:()\[\]`'"*_@的从自在]|on|at|in|of|the|from|since|after|before|between|around|about|during|time|range|大[约概]|时间
connector: "to|(?:and|but) before|and|until|till|til|through|thru|->|[-–—~〜→/]|\\.\\.|(?:一?直)?[到至]|[和与]"
hedge: "about|around|roughly|approx(?:imately|\\.)?|like|maybe|just|shortly|right|early|late|earlier|the|on|at|~|大[约概]"

since:
  before: "since|after|from|(?:start(?:ed|ing)?|beg[ai]n(?:ning)?)(?: \\w+ing)?|as of|自从|[从自]"
  after: "onwards?|(?:左右)?(?:[之以]?后|以来|开始|起|至今)"
until:
  before: "before|until|till|up to|prior to|截[至止]到?"
  after: "[之以]前|前(?![后端台])"
# A time that is only compared with, or when all was well, is not the time asked about.
aside:
  before: >-
    (?:un)?like|same as|than|compared (?:to|with)|vs\.?|versus|similar to|fine|ok|okay|normal|healthy|worked|[像跟比]
  after: "(?:it )?(?:was|looked) (?:fine|ok|normal|healthy)|还?是?(?:好好的|好的|正常)|一样|那次.{0,6}(?:一样|类似|差不多|像)"
# After one of these and "at" or "around", a bare number is an hour.
happenings: "happened|broke|wrong|started|began|died|crashed|blew up|went down"
# After a single time, these say that the trouble has lasted from then until now.
ongoing: >-
  \b(?:and now|ever since|still)\b(?!.{0,20}\b(?:fine|ok|okay|normal|healthy|recovered|know|unclear)\b)
  |[后就]一直|到现在[还都]|现在还(?!好|行|不知)|还没(?:恢复|好)
# Before a range of bare numbers, these make it a range of something else.
quantity: >-
  (?:went|gone|rose|risen|grew|jump\w*|climb\w*|fell|dropp\w*|spiked|up|down|\w+creased|changed|scaled|upgraded) from
  |(?:ports?|lines?|rows?|ids?|versions?|builds?|offsets?|shards?|codes?|is|was)(?: from| between)?

# Times that only the speaker knows.
vague: >-
  (?:since|after|before|around|during|at|from) (?:the |about |around |my |our )?(?:(?:lunch|tea|dinner|bed|supper)(?: ?time)?|breakfast|stand-?up|dawn|sunrise|sunset|weekend)
  |(?:a (?:little )?while|ages|some time) ago|the other day
  |[早午晚]饭(?:[之以]?[前后]|时|以来|开始)|午休|前几天|上个?(?:周|星期)(?![一二三四五六日天])
# "since" and one unknown word is taken for a time that was not understood, unless the word is one of these.
events: >-
  when|what|then|that|this|it|recently|earlier|before|\w+(?:ing|ed|ment|ion)|(?:re)?(?:deploy|start|boot)
  |release|roll(?:out|back)|upgrade|update|failover|cutover|launch|merge|push|change|alert|incident|outage
