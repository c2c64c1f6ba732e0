# Patterns are regular expressions that both Python and polars read.

# A metric's name is split into lower-case words, and the first entry that matches whole words wins.
# `harm` is the direction that hurts: up (the default), down, or either.
metrics:
  - {symptom: certificate, harm: down, words: '(cert|certificate|ssl|tls|x 509) .*(expiry|expir\w+|remaining|left)'}
  - {symptom: gpu, words: 'xid|ecc|nvlink .*errors?|nccl|remapped rows'}
  - {symptom: memory, words: 'oom\w*'}
  - {symptom: crash, words: 'restarts?|crash\w*|terminated'}
  - {symptom: crash, harm: down, words: '^up$|ready|replicas available|available replicas'}
  - {symptom: database, words: 'replica\w* (lag|delay)|behind (master|source)|deadlocks?|lock waits?|slow queries|pool (wait\w*|pending)'}
  - {symptom: network, words: 'retrans\w*|packets? (loss|lost|drop\w*)|(receive|transmit) (drop\w*|errs|errors)|rtt'}
  - {symptom: errors, harm: down, success_share: true, words: 'availability|success (rate|ratio|percent\w*)|sr'}
  - {symptom: errors, words: 'errors?|errs?|fail\w*|faults? (rate|count)|5 xx|exceptions?|timeouts?'}
  - {symptom: disk, harm: down, words: '(disk|filesystem|fs|volume|storage|inodes?) .*(free|avail\w*)'}
  - {symptom: disk, words: 'disk\w*|filesystem|fs|volume stats|iowait|io wait|blkio|iops'}
  # Time spent waiting for a dependency is no sign of trouble in the service that waits.
  - {symptom: other, words: '(client|outbound|upstream|egress) .*(latency|duration|time)'}
  - {symptom: latency, words: 'latency|latencies|lat|duration|(response|resp) time|rt|mrt|elapsed'}
  - {symptom: cpu, harm: down, words: 'cpu .*(idle|idl)'}
  - {symptom: cpu, words: 'cpu\w*|throttl\w+|load (avg|average|1|5|15)'}
  - {symptom: memory, harm: down, words: '(mem|memory|heap|swap) .*(free|avail\w*)|(free|available) (mem|memory|swap)'}
  - {symptom: other, harm: either, words: '(mem|memory) (cache\w*|failures|mapped)'}
  - {symptom: memory, words: 'mem|memory|heap|rss|working set|swap'}
  - {symptom: traffic, harm: either, words: 'requests?|reqs?|qps|rps|tps|throughput|workload|load|traffic'}

# A machine's metric says little about any one service that runs on it.
machine_words: 'node|host|machine'

# Such a metric is read as a rate, if it also hardly ever falls.
counter_words: 'total|count|sum|cum|cumulative|counter|restarts'

error_levels: 'ERROR|ERR|FATAL|CRITICAL|CRIT|SEVERE|PANIC|EMERG|ALERT'
calm_levels: 'TRACE|DEBUG|INFO|NOTICE|WARN|WARNING'

# Marks a line with no level as an error.
error_words: '\b(errors?|fail(s|ed|ure)?|fatal|panic|traceback|refused|timed out|denied)\b|exception\b|错误|失败|异常|超时'

# Lines that name their cause, whatever their level. The first match wins.
log_causes:
  gpu: 'NVRM: Xid|\bSXid \(|\bxid (error )?\d+\b|NCCL.*(error|timeout|fail)|CUDA (error|out of memory)|fallen off the bus|uncorrectable ECC'
  memory: 'out ?of ?memory|\boom[- _]?kill|cannot allocate memory|GC overhead limit|内存不足|内存溢出'
  disk: 'no space left|\bENOSPC\b|disk (is )?full|disk quota exceeded|read-only file system|磁盘已满|磁盘空间不足'
  certificate: 'certificate.{0,30}(expired|not yet valid|verify failed|unknown authority)|CertificateExpired|PKIX path|证书.{0,4}过期'
  crash: 'CrashLoopBackOff|back-off restarting|segmentation fault|\bSIGSEGV\b|core dumped|liveness probe failed'
  database: 'deadlock (found|detected)|lock wait timeout|too many (connections|clients)|connection pool.{0,20}(exhausted|full)|replication lag|死锁'
  config: '(invalid|missing|malformed|unknown|bad) (config|setting)|(parse|parsing|load|loading) config\w*.{0,20}(fail|error)|failed to (parse|load) config|could not resolve placeholder|environment variable.{0,40}(not set|missing)|配置错误'
  network: 'no route to host|network is unreachable|name resolution|no such host|UnknownHostException'

# Words that tell one outcome from another, so lines that differ in them never share a template.
# Masking writes the five classes of HTTP status as statusA to statusE.
outcome_words: '\b(succe\w+|fail\w*|error|ok|denied|refused|timeout|true|false|null|status[A-E])\b'

# A later line of a stack trace, which belongs to the error before it.
stack_frame: '^\s+(at |\.\.\. \d+ )|^[^\n]*  File "[^"]+", line \d+'

# What a logger puts around the message: all up to the level, and correlation ids.
preamble: '^[\d\s:.,TZ+/\[\]-]*(?:(?:ERROR|FATAL|CRITICAL|WARNING|WARN|INFO|DEBUG)\b\]?)|(?i:\b(?:trace|span)_?id[:=] ?[0-9a-f]+\b)|\[[^\]\s]*[0-9a-f]{8}-[0-9a-f]{4}-[^\]]*\]'
