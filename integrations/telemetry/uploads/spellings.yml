# How files spell things. Patterns are regular expressions, read by polars unless they say otherwise.

# Read by Python: what downloads, rotation and exports add to a file's name.
name_endings: '(?i)(?:-data(?:-as-\w+)?)?(?:[-_. ]+\d{4}-?\d\d-?\d\d[\d_ T:.-]*)?(?: ?\(\d+\))?(?:\.(?:log|txt|text|out|err|csv|tsv|n?d?jsonl?|gz|\d+)(?:-\d+)?)*$'

# What a tool puts before another program's line.
wrappers:
  - '^(?<instance>(?<service>[a-z][\w.-]*?)[-_]\d+) +\| ?'                  # docker compose
  - '^\[pod/(?<instance>[^/\s]+)/(?<service>[^\]\s]+)\] ?'                   # kubectl logs --prefix
  - '^(?:\S*/)?(?<service>[\w-]+)\.log(?:\.\S+ |[\d.]*:(?:\d+:)?)'           # a search through several files
  - '^[a-z\d]+ *:(?<level>emerg|alert|crit|err|warn|notice|info|debug) *: '  # dmesg --decode

# Each ~name~ in the stamps below stands for one of these.
pieces:
  ~month~: '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)'
  ~weekday~: '(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?'
  ~clock~: '(?<clock>[0-9]{1,2}:[0-9]{2}:[0-9]{2})(?:[.,:](?<fraction>[0-9]+))?'
  ~zone~: '(?<zone>(?: [AP]M\b)?(?:Z\b| ?[+-][0-9]{2}:?[0-9]{2}\b|[+-][0-9]{2}\b| UTC\b| GMT\b)?)'
  ~sender~: ' (?<instance>[\w.-]*[a-z0-9][\w.-]*) (?:/\S*/)?(?<service>[A-Za-z][\w./@-]*)(?:\(\w+\))?(?:\[[0-9]+\])?:'

# The first that matches a line wins. `as` respells it; `lacks` says what must be worked out.
# The group `kept` only helps to recognise the line, and stays in its message.
stamps:
  - pattern: '(?<date>[0-9]{4}-[0-9]{2}-[0-9]{2})T~clock~(?<zone>[+-][0-9]{2}:?[0-9]{2})~sender~'  # journalctl
    as: '{date}T{clock}{zone}'
  - pattern: '(?<date>[0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,2}日?)(?:T| +| - )~clock~~zone~(?: std(?:out|err) [FP]\b)?'
    as: '{date} {clock}{zone}'
    anywhere: true
  - pattern: '~weekday~(?<date>~month~ +[0-9]{1,2}) ~clock~(?<zone> UTC| GMT|)(?: [A-Z]{3,4})? (?<year>(?:19|20)[0-9]{2})\b'
    as: '{date} {year} {clock}{zone}'
    anywhere: true
  - pattern: '~weekday~(?<date>~month~ +[0-9]{1,2},? [0-9]{4}|[0-9]{1,2}[-/ ]~month~[-/ ][0-9]{4})[ :]~clock~~zone~'
    as: '{date} {clock}{zone}'
    anywhere: true
  - pattern: '(?<date>~month~ +[0-9]{1,2}) ~clock~(?:~sender~)?'  # syslog
    as: '{date} YEAR {clock}'
    lacks: year
  - pattern: '(?<level>[IWEF])(?<month>[01][0-9])(?<day>[0-3][0-9]) ~clock~'  # klog
    as: 'YEAR-{month}-{day} {clock}'
    lacks: year
  - pattern: '(?<date>[0-9]{2}/[01][0-9]/[0-3][0-9]) ~clock~(?<kept> [A-Z]{4,5} [\w.$]+:)'  # Spark
    as: '20{date} {clock}'
  - pattern: '(?<date>[0-9]{2}[01][0-9][0-3][0-9]) (?<hour>[0-2][0-9])(?<minute>[0-5][0-9])(?<second>[0-5][0-9])\b'  # HDFS
    as: '20{date} {hour}:{minute}:{second}'
  - pattern: '(?<date>[0-9]{1,2}[-/.][0-9]{1,2}[-/.](?:[0-9]{4}|[0-9]{2})),? ~clock~~zone~'
    as: '{date} {clock}{zone}'
  - pattern: '(?<epoch>[12][0-9]{9}(?:\.[0-9]+|(?:[0-9]{3}){0,3}))\b'
    as: '{epoch}'
  - pattern: ' *(?<uptime>[0-9]+\.[0-9]{6})\]'  # dmesg
    as: '{uptime}'
    lacks: start
  - pattern: '~clock~'
    as: '{clock}'
    lacks: date

# Other spellings of the levels that the evidence knows: letters, syslog's priorities and pino's numbers.
levels: {I: INFO, W: WARN, E: ERROR, F: FATAL, D: DEBUG, INF: INFO, WRN: WARN, FTL: FATAL, DBG: DEBUG,
         INFORMATION: INFO, WARNING: WARN, ERR: ERROR, EMERGENCY: EMERG, DPANIC: PANIC,
         "0": EMERG, "1": ALERT, "2": CRIT, "3": ERROR, "4": WARN, "5": NOTICE, "6": INFO, "7": DEBUG,
         "10": TRACE, "20": DEBUG, "30": INFO, "40": WARN, "50": ERROR, "60": FATAL}

# A line that belongs to the one above, though it is not indented.
continuation: '^(?:\s|Caused by:|Traceback \(|During handling of|The above exception|goroutine \d+ \[|[\w./*()-]+\(.*\)$|[\]})],?$)'
exception: '^[\w.$]*(?:Error|Exception)\b'
# A line that a dying program prints past its logger.
crash: '^(?:Traceback \(|panic: |fatal error: |Exception in thread |Segmentation fault|Killed$|[\w.$]*(?:Error|Exception): )'
# Read by Python: what stands between a line's time and its words.
preamble: '^(?:[\s:-]+|\d+\s|\[(?:[^\[\]]|\[[^\]]*\])*\]|[A-Z]{4,8}\b(?=\s+[\[\w-]*[\[.-])|(?:ERROR|FATAL|WARN|WARNING|INFO)\b(?! [A-Z]{2,}\b)|\w+\.go:\d+\]|(?![\w.$]*(?:Error|Exception))[a-z]\w*(?:\.[\w$]+)+(?=:?\s+[^\s=]))+'

# Besides the names that servers use (live/conventions.yml).
fields:
  time: [ts, "@t", t, datetime, date, asctime, eventTime, timeMillis, __REALTIME_TIMESTAMP, t.$date, _time, 时间, 时间戳]
  level: [lvl, levelname, loglevel, "@l", PRIORITY]
  service: [SYSLOG_IDENTIFIER, 服务]
  instance: [_HOSTNAME, Hostname, node, 实例]
  message: [MESSAGE, "@m", "@mt", event, textPayload, line]
  trace_id: [traceid, dd.trace_id]
  span_id: [spanid]
  detail: [error.message, err.message, error, err, exception, exc_info, stack_trace, stacktrace, stack]
metric_columns: [metric, metric_name, __name__, series, name, field, 指标]
value_columns: [value, _value, 值, 数值]
# Columns of numbers that name a series rather than measure it.
label_columns: [code, status, status_code, le, quantile, gpu, port, partition, shard, id]

# Each unit as a multiple of a base unit. A rate's "/s" is set aside first.
units:
  s: {ns: 1.0e-9, µs: 1.0e-6, μs: 1.0e-6, us: 1.0e-6, ms: 1.0e-3, s: 1, sec: 1, min: 60, mins: 60, h: 3600,
      hour: 3600, hours: 3600, day: 86400, days: 86400, week: 604800, weeks: 604800}
  B: {B: 1, kB: 1.0e+3, KB: 1.0e+3, MB: 1.0e+6, GB: 1.0e+9, TB: 1.0e+12, PB: 1.0e+15, KiB: 1024, MiB: 1048576,
      GiB: 1073741824, TiB: 1099511627776, PiB: 1125899906842624, Ki: 1024, Mi: 1048576, Gi: 1073741824}
  b: {b: 1, kb: 1.0e+3, Kb: 1.0e+3, Mb: 1.0e+6, Gb: 1.0e+9, Kib: 1024, Mib: 1048576, Gib: 1073741824,
      bps: 1, kbps: 1.0e+3, Kbps: 1.0e+3, Mbps: 1.0e+6, Gbps: 1.0e+9}
  W: {mW: 1.0e-3, W: 1, kW: 1.0e+3}
  Hz: {Hz: 1, kHz: 1.0e+3, MHz: 1.0e+6, GHz: 1.0e+9}
  "": {k: 1.0e+3, K: 1.0e+3, M: 1.0e+6, Mil: 1.0e+6, Bil: 1.0e+9, Tri: 1.0e+12}

# Read by Python: a legend that says how a thing was measured, and not of what.
statistic: '(?i)p\d+(\.\d+)?|[\d.]+(xx|%|th)?|avg|average|mean|median|min|max|sum|total|used|free|limit|\w+_\w+_\w+'
