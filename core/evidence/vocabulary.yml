# Patterns are regular expressions. Those for logs are read by both Python and polars.

# A metric's name is split into lower-case words, and the first entry that matches whole words wins.
#   harm: the direction that hurts: up (the default), down, or either.
#   fills: it can creep for hours, so a steady climb is a leak and not a counter.
#   pool: it counts or times waits for a pooled connection.
#   event: it records events, and one is enough. It `counts` them, `rises` or `falls` at each, or `expires`.
metrics:
  - {symptom: certificate, event: expires, words: '(certs?|certificates?|certmanager|ssl|tls|x 509) .*(expiry|expiration|expires|not after|remaining|left)(?!.* (bucket|sum|count)\b)'}
  - {symptom: gpu, event: counts, words: 'xid|ecc (dbe|uncorr\w+)|nvlink .*errors?|nccl .*(errors?|timeouts?)|remapped rows'}
  - {symptom: memory, event: counts, words: 'oom(kill\w*)?(?! score)'}
  - {symptom: crash, event: counts, words: 'restarts?|restarted|crash\w*|重启\w*'}
  - {symptom: crash, event: falls, words: '(uptime|up time)(?! %| percent| pct| ratio)'}
  - {symptom: crash, event: rises, words: '(process|container) start time'}
  - {symptom: crash, words: 'unavailable replicas|replicas unavailable|un ?healthy hosts?|not ready'}
  - {symptom: crash, harm: down, words: 'up$|(?<!messages )ready(?! queue)|(?<!keep )alive|probe success|replicas available|available replicas|healthy hosts?'}
  # Settings, clocks and the buckets of histograms measure no load.
  - {symptom: other, words: 'spec|resource (requests|limits)|(limit|capacity|quota|max)( bytes| cores)$|(?<!of )limit$|bucket|timestamp|last seen'}
  - {symptom: other, words: '(cpu|memory) (requests|limits)|(mem|memory|swap|disk|filesystem|fs) (total|size)( bytes| [kmg]b)?$|(timeout|interval|ttl|age|threshold) (ms|millis|\w*seconds)$'}
  - {symptom: database, pool: true, words: '^(?!.*\b(thread ?pool|worker|executor|buffer|tcp|nginx|time wait|close wait)\b)(.* )?((hikari\w*|pgbouncer|pools?|go sql|sql stats|connections?|conns?)( \w+)* (pending|wait\w*|maxwait|acquire|overflow|exhaust\w*|queued)|(hikari\w*|pools?|connections)( connections?)? timeouts?|(pending|waiting) (acquires|connections)|连接池等待\w*)'}
  - {symptom: database, fills: true, words: '(replica\w*|repl|slave) (lag|delay)|behind (master|source)|主从延迟'}
  - {symptom: database, words: 'deadlocks?|lock waits?|row lock|slow quer\w+|慢查询'}
  - {symptom: network, words: 'retrans\w*|packets? (loss|lost|drop\w*)|dropped packets|(receive|transmit|rx|tx|net|network) (drop\w*|errs|errors)|rtt|ping|丢包\w*'}
  - {symptom: errors, harm: down, success_share: true, words: 'availability|(succ\w*|uptime) (rate|ratio|percent\w*|pct|%)|(percent|pct) success\w*|成功率|可用率'}
  # Linux's free memory, unlike its available memory, runs down as files are cached.
  - {symptom: other, harm: either, words: '(memory|system) mem free|(mem|memory) (cache\w*|cached|buffers?|failures|mapped)|page faults?|pg\w*faults?|gpu|dcgm'}
  - {symptom: other, words: '(code|status|class) 5 ?(\d\d|xx) .*sum|sum .*(code|status|class) 5 ?(\d\d|xx)'}
  # How long failures take says nothing of how many there are.
  - {symptom: other, words: '(errors?|failed|failures?) .*(latency|duration|ms)(?!.* count$)'}
  - {symptom: errors, words: 'rejected|(responses?|http) 5\d\d$|errors?|errs?|fail(s|ed|ures?)?|faults? (rate|count)|5 xx|(code|status) 5\d\d|exceptions?|timeouts?|错误\w*|失败\w*'}
  - {symptom: disk, harm: down, fills: true, words: '(disk|filesystem|fs|volume|pvc?|storage|inodes?) .*(free|avail\w*|remaining)|磁盘(剩余|可用)\w*|free (disk|storage|space)'}
  - {symptom: disk, fills: true, words: '(disk|filesystem|fs|volume|pvc?|storage|inodes?) .*(used|usage|full|in use)|(disk ?space|filesystem|fs|volume|pvc|storage|inodes?) util\w*|(disk|pvc) (space |fill )?(pct|percent|%|ratio)$|used (disk|storage|space)|磁盘\w*'}
  - {symptom: disk, words: 'disk\w*|filesystem|fs|iowait|io (wait\w*|util\w*|time|reads?|writes?)|await|blkio|block (io|reads?|writes?)|iops'}
  # Time spent waiting for a dependency, or for the collector, is no sign of trouble in the service itself.
  - {symptom: other, words: '(client|outbound|upstream|egress|gc|scrape) .*(latency|duration|time|seconds|ms|p \d{2,3})'}
  - {symptom: traffic, harm: either, words: '(latency|duration|(requests?|handling) seconds)( \w*seconds| ms)? count|grpc server (started|handled)'}
  - {symptom: cpu, harm: down, words: '(cpu|processor) .*(idle|idl|credit balance)'}
  - {symptom: cpu, words: 'v?cpu\w*|processor|cfs throttl\w+|throttled (time|seconds|periods)|load ?(avg|average|1|5|15)|millicores?'}
  - {symptom: latency, words: 'latency|latencies|lat|duration|delay|(response|resp|request|processing|load) time|requests? seconds|rt|elapsed|ttfb|\w*(延迟|耗时|响应时间)'}
  - {symptom: memory, harm: down, fills: true, words: '(mem|memory|ram|heap|swap) .*(free|avail\w*|usable)|(可用|剩余)内存\w*|(free|freeable|available) (mem|memory|ram|swap)'}
  - {symptom: memory, fills: true, words: 'mem|memory|ram|heap|rss|working set|swap|内存\w*'}
  # A unit or a quantile outranks the noun beside it: req_p99_ms is a time, and req_p99_bytes a size.
  - {symptom: other, harm: either, words: '(requests?|req|response|resp)( \w+)* (bytes|size|[kmg]b)'}
  - {symptom: latency, words: '(?<!per )(ms|msecs?|millis|(milli|micro|nano)seconds|micros|nanos)|[un]s$|(handling|took|(t?p|q) \d{2,3}) (seconds|secs?|s)'}
  - {symptom: latency, words: '^(?!.*\b(per|rate|count|last|[qrt]ps|depth|length|size|bytes|value|score|lag)\b)(.* )?((t?p|q|upper|quantile 0) (5|50|75|9\d{0,2})|\d{2,3} (p|th|percentile)|service time|(reqs?|requests?|rq|calls?|resp|responses?|http|g?rpc|api|query)( \w+)* (median|seconds|secs|time))'}
  - {symptom: traffic, harm: either, words: 'requests?|reqs?|rq|calls|invocations|hits per|qps|rps|rpm|tps|throughput|workload|load|traffic|请求\w*'}

# A machine's metric says little about any one service that runs on it.
machine_words: 'node|host|machine'

# Such a metric is used up at 1 or at 100.
share_words: '%|percent\w*(?<!ile)|pct|ratio|fraction|util\w*|disk in use|\w*使用率'
# A share below 1 is surely a fraction if it has such a name. Any other may be under 1%.
fraction_words: 'ratio|fraction|(disk|filesystem|fs|volume|pvc?|storage|inodes?)(?! util)'

# Such a metric of a disk or a memory is what passes through it, and not what it holds.
flow_words: 'per|(?<!usage )rate|bandwidth|io|reads?|writes?|磁盘(读|写)\w*'

# The most that a service's disk or memory can hold.
limit_words:
  memory: '(mem|memory|heap) (limits?|max|total)( bytes| [kmg]i?b?)?$'
  disk: '(disk|filesystem|fs|volume|pvc?|storage)( stats)? (limits?|capacity|size|total)( bytes| [kmg]i?b?)?$'

# A name's unit, in seconds or in bytes. The first match wins, and a count or a rate has none.
unitless_words: 'per|count|rate|persec'
seconds_in: {'ms|msecs?|millis|milliseconds': 1.0e-3, 'us$|micros|microseconds': 1.0e-6, 'ns$|nanos|nanoseconds': 1.0e-9, 'seconds|secs|(sec|s)$': 1}
bytes_in: {'bytes': 1, 'kb': 1.0e+3, 'mb': 1.0e+6, 'gb': 1.0e+9}

# Such a metric is read as a rate, if it also hardly ever falls.
counter_words:
  surely: 'total|cum|cumulative|counter'
  maybe: 'count|sum|seconds|time|(mem|memory|heap) (allocated|promoted)|written'

# A service with such a name passes on the slowness and errors of what is behind it.
relay_words: '(?<![a-z])([aen]?lb|load.?balancer|proxy|haproxy|ingress|envoy|gateway)(?![a-z])'

# A span whose time is spent in a database.
statement: '^(SELECT|INSERT|UPDATE|DELETE|COMMIT|UPSERT|MERGE) [^/]'

error_levels: 'ERROR|ERR|FATAL|CRITICAL|CRIT|SEVERE|PANIC|EMERG|ALERT'
calm_levels: 'TRACE|DEBUG|INFO|NOTICE|WARN|WARNING'
routine_levels: 'TRACE|DEBUG|INFO|NOTICE'

# The incident lexicon. Such words make a line with no level an error, and any other line suspicious.
error_words: '\b(errors?|fail(s|ed|ure)?|fatal|panic|traceback|refused|timed out|denied|unreachable|unavailable|deadline exceeded)\b|exception\b|[a-z]error:|错误|失败|异常|超时'

# These make a line of one trace worth quoting, if it has none graver.
warning_words: '\b(warn(ing)?|timeout|retrying)\b'

# An error, whatever the line's level.
failed_request: '\b((status(_?code)?|HTTP/[\d.]+)[\s:=\x22]+|HTTP |(GET|POST|PUT|PATCH|DELETE) /\S* )5\d\d\b'

# Lines that name their cause, whatever their level. The first match wins. `pool` is a kind of `database`.
# A process prints its settings as it starts, so none may match -XX:+ExitOnOutOfMemoryError or NCCL_IB_TIMEOUT.
# Databases number their transactions by xid too, but a GPU's codes have at most three digits.
log_causes:
  gpu: 'NVRM: Xid|\bSXid \(|\bxid (error )?\d{1,3}\.?([^\w.]|$)|NCCL.*\b(error\b|timeout([^\w=(:]|$)|timed out|fail)|\bnccl[a-z]+Error\b|(segfault|error|timeout):? .{0,120}nccl|NV(Switch|Link).{0,30}(error|fail)|CUDA (error|out of memory)|fallen off the bus|uncorrectable ECC'
  memory: '\bout ?of ?memory|\bOOM([- _]?kill[a-z]*)?([^\w-]|$)|cannot allocate memory|GC overhead limit|\bMemoryError\b|内存不足|内存溢出'
  disk: 'no space left|not enough space on|\bENOSPC\b|disk (is )?full|(\b|Has)DiskPressure|disk quota exceeded|read-only file system|Input/output error|磁盘已满|磁盘空间不足'
  certificate: 'certificate.{0,30}(expired|not yet valid|verify failed|unknown authority)|expired certificate|Certificate_?Expired|CERT_HAS_EXPIRED|PKIX path|证书.{0,4}过期'
  crash: 'CrashLoopBackOff|back-off restarting|segmentation fault|segfault at|\bSIGSEGV\b|core dumped|liveness probe failed'
  # HikariCP, SQLAlchemy, pgbouncer, pgx, node-postgres, Knex, Prisma, Sequelize, Rails, ADO.NET, DBCP, Druid and others.
  pool: 'Connection is not available, request timed out|QueuePool limit of size|\bquery_wait_timeout\b([^\s=:]|\s[^=]|\s*$)|no more connections allowed|timeout exceeded when trying to connect|(timeout|timed out|unable to|failed to|could not|cannot)\W{1,3}(while )?(waiting for|acquir\w+|fetching|obtain\w*|get\w*) .{0,25}connection.{0,25}\bpool|(timeout|timed out|unable to|failed to) acquir\w+ (an? )?(\w+ )?connection|ConnectionAcquireTimeout|prior to obtaining a connection from the pool|(connection|conn|db|database|sql|pgx|jdbc) ?pool.{0,20}(exhausted|timed out)|pool timed out while waiting|connection pool.{0,20}\bfull|PoolExhausted|Timeout waiting for idle object|GetConnectionTimeoutException|连接池.{0,4}(耗尽|已满)'
  database: 'deadlock (found|detected)|lock wait timeout|too many (connections|clients)|connection slots are reserved|replica(tion)? (lag|is behind)|死锁|主从延迟'
  config: '(invalid|missing|malformed|unknown|bad) (config|setting)|(parse|parsing|load|loading) config\w*.{0,20}(fail|error)|(failed to|cannot|could not|unable to) (parse|load) config|config(uration)? ?(error|exception)|could not resolve placeholder|environment variable.{0,40}(not set|missing)|配置错误'
  network: 'no route to host|NoRouteToHost|network is unreachable|name resolution|no such host|UnknownHostException'

# One such line is enough. The other causes also turn up now and then in a healthy system.
grave_causes: [gpu, memory, disk, certificate, crash]

# A cause that a caller logs, but that lies in the service that it was calling.
remote_causes: [certificate, database, network]

# How a line names a service that it was calling, and what it says of that service.
called: '(\b(to|from|for|call(ing)?|dial(ing)?|reach|upstream|host|lookup)[\s:=\x22\x27]+|://|调用|连接)SERVICE(?![\w-])|(?<![\w-])SERVICE(\.[a-z.-]+)?:\d{2,5}\b'
dependency_states:
  down: 'refused|unavailable|unreachable|no (healthy|instances|endpoints)|connection reset|拒绝|不可用'
  latency: 'time(d )?out|deadline exceeded|超时'

# An error that a slow or distant dependency could have caused.
waiting: 'time.?out|timed out|deadline|cancel+ed|connect|socket|broken pipe|\bEOF\b|unavailable|unreachable|upstream|gateway|circuit|retr(y|ies)|\b5\d\d\b|超时|连接'

# Words that tell one outcome from another, so lines that differ in them never share a template.
outcome_words: '\b(succe\w+|fail\w*|error|ok|denied|refused|timeout|true|false|null)\b'

# The place in the source that printed a line: a class or a file, and a line number.
code_location: '[A-Z][a-z]+[A-Z]\w+[#:]\d+|\w\.(?:py|go|java|js|ts|rs|cc|cpp|rb|cs|php):\d+'

# A later line of a stack trace, which belongs to the error before it.
stack_frame: '^(\s+(at |\.\.\. \d+ |/\S+\.go:\d+)|Caused by: |goroutine \d+ \[|[\w.$]+(Exception|Error)(: |$))|^[^\n]*Traceback \(most recent call last\):\s*$'
# Python follows such a frame with its source line, and the last frame with the exception.
python_frame: '^[^\n]*  File "[^"]+", line \d+'
# The last of these in a stack trace is its root cause.
exception: '\b[A-Z]\w*(?:Exception|Error)\b'

# What a logger puts around the message: all up to the level, and a request's id in brackets.
preamble: '^[\d\s:.,TZ+/\[\]-]*(?:(?:ERROR|FATAL|CRITICAL|WARNING|WARN|INFO|DEBUG)\b\]?)|\[[^\]\s]*[0-9a-f]{8}-[0-9a-f]{4}-[^\]]*\]'
correlation_id: '(?i:\b(?:trace|span)[_.-]?id[:=] ?[0-9a-f-]+\b,? ?)'
