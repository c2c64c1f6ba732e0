# How identifiers are written. Earlier shapes claim their text first. The group `value`, where there is
# one, is the identifier. A shape with `labels` takes its kind from the nearest such word before it,
# and otherwise `kind`; with neither it is not an identifier.

- kind: trace  # W3C traceparent
  pattern: '00-(?P<value>[0-9a-f]{32})-[0-9a-f]{16}-0[0-9a-f]'
- kind: trace  # B3's single header, and Jaeger's
  pattern: '(?P<value>[0-9a-f]{32}|[0-9a-f]{16})[-:][0-9a-f]{16}(?:[-:][0-9a-f]{1,16}){0,2}'
- kind: trace  # Spring Cloud Sleuth's [application,trace,span]
  pattern: '(?<=,)(?P<value>[0-9a-f]{32}|[0-9a-f]{16}),[0-9a-f]{16}(?=\]|,(?:true|false)\])'
- kind: trace  # AWS X-Ray
  pattern: '1-[0-9a-f]{8}-[0-9a-f]{24}'
- kind: trace  # SkyWalking
  pattern: '(?:TID:)?(?P<value>(?:[0-9a-f]{32}|\d{1,10})\.\d{1,10}\.\d{16,18})'
- kind: container
  pattern: '(?:sha256:)?(?P<value>[0-9a-f]{64})'
- kind: instance
  pattern: 'i(?:ns)?-(?=[a-z]{0,21}\d)[0-9a-z]{8,22}'
- kind: pod  # Of a Deployment, then of a DaemonSet or Job. Kubernetes leaves vowels out of the suffix.
  pattern: '(?-i:[a-z][a-z0-9-]{0,62}-(?:(?=[a-z]{0,9}\d)[a-z0-9]{8,10}-[a-z0-9]{5}|(?=[a-z]{0,4}\d)(?=\d{0,4}[a-z])[bcdfghj-np-tv-z0-9]{5}))(?!\.[a-z])'
- kind: other_id  # UUID
  labels: [trace, request, other_id]
  pattern: '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
- kind: commit
  pattern: '[0-9a-f]{40}'
- kind: trace
  labels: [trace, span, request, container, other_id]
  pattern: '(?=\d{0,31}[a-f])(?:[0-9a-f]{32}|[0-9a-f]{16})'
- kind: other_id  # Datadog's are decimal
  labels: [trace, span, request, other_id]
  pattern: '\d{15,39}'
- kind: trace  # Zeros dropped from the front, or a vendor's own length
  labels: [trace, span, request, other_id]
  pattern: '(?=\d{0,30}[a-f])[0-9a-f]{28,31}'
- labels: [commit, container]
  pattern: '(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])[0-9a-f]{7,12}'
- kind: commit
  pattern: '(?:deploy\w{0,4}|revert\w{0,3}|merged?|shipped|hash|back to|发布了?|回滚到)[ :`]{1,3}(?P<value>(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])[0-9a-f]{7,12})'
- kind: address
  pattern: '(?:\d{1,3}\.){3}\d{1,3}(?::\d{2,5})?'
- kind: address
  pattern: '(?<!:)(?:[0-9a-f]{1,4}:){2,6}:[0-9a-f]{1,4}(?::[0-9a-f]{1,4}){0,4}|(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4}'
- kind: link
  pattern: 'https?://[^\s<>)`"''\x80-\U0010ffff]{1,2000}+'
- kind: time_window
  pattern: '(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d)?(?: ?(?:[ap]m|utc|z))? ?(?:-|–|—|~|～|to|until|till|through|and|到|至) ?(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d)?(?: ?[ap]m)?|\d{1,2}点(?:\d{1,2}分?|半)?[到至]\d{1,2}点(?:\d{1,2}分?|半)?'
- kind: host
  pattern: '(?<![@.])(?-i:(?:[a-z0-9][a-z0-9-]{0,62}+\.){1,8}(?:internal|local|corp|lan|svc|com|net|org|io|cn|cloud|dev|example|test|prod))(?!\.\w)|ip-\d{1,3}(?:-\d{1,3}){3}'
- kind: version
  pattern: '(?<!\.)(?:v\d{1,4}(?:\.\d{1,8}){1,3}|\d{1,4}\.\d{1,4}\.\d{1,8})(?:[-+][a-z0-9]{1,20}(?:\.\d{1,5})?){0,2}'
- kind: version
  pattern: '(?:version|release|build|tag|版本号?是?)[ :=：`#]{0,3}(?P<value>[vr]?\d[\w-]{0,30}+(?:\.\w{1,20}){0,3})'
- kind: version  # An image's tag, or a well-known program's two-part version
  pattern: '(?:[a-z]{2,30}:|(?:postgres(?:ql)?|pg|mysql|redis|kafka|java|jdk|python|node|go|nginx|envoy|istio|k8s|kubernetes|cuda|ios|android|ubuntu) )(?P<value>\d{1,3}\.\d{1,3}(?:-[a-z][a-z0-9]{1,20})?)(?! ?(?:%|m?s|[gmk]i?b?)\b)'
- kind: error
  pattern: '(?-i:(?:ORA|PLS|TNS|ERR|E)-\d{3,6}|E\d{3,6}|E(?:CONN[A-Z]{3,9}|TIMEDOUT|NOSPC|NOENT|NOMEM|PIPE|ACCES|MFILE|NOTFOUND|HOSTUNREACH|ADDRINUSE)|(?:SQLSTATE|Xid)[ \[]?\d\w{1,4}|[A-Z][A-Z0-9]{1,30}+(?:_[A-Z0-9]{1,30}+){1,8}+(?![=:] ?[\[\w"])|[A-Z][A-Za-z]{2,60}(?:Exception|Error))'
- kind: error
  pattern: '(?:(?:err(?:or)?|status|exit)[ _]?code|code|errno|error|status|http|(?:错误|状态|返回)码)(?: is| was|是|为)?[ :=："`]{0,4}(?P<value>0x[0-9a-f]{4,8}|(?:(?<=[=:： ])-|[a-z]{1,8}[-_]?)?\d{3,8})(?![:%])'
- kind: error
  pattern: '(?:code|error|reason|returns?|returned|returning|返回|[码报])[ :=："`]{1,4}(?P<value>(?-i:[a-z]{2,20}(?:_[a-z]{2,20}){1,4}))(?![=:(])'
- kind: error
  pattern: '(?<![\d.,:=/$#])(?P<value>40[0-9]|41[03]|42[29]|499|50[0-4])(?:s|ing)?(?![:%,]\d| ?(?:ms|%|[mgk]i?b?|rps|qps|req|users|rows|conn|条|个|毫秒))'
- kind: error  # A vendor's own, quoted or given as an answer
  pattern: '(?:(?<=`)|(?:return|answer|repl|throw|declin|reject|fail|g[ae]t|got)\w{0,4}(?: with| back)? |(?:返回|报|码|显示|提示)[了是]? ?|(?:code|error|shows?|displays?|says?)(?: is|:)? )(?P<value>(?-i:(?!SHA|UTF|ISO|RFC|AES|P9)[A-Z]{1,5}\d{2,6}))'
- kind: region
  pattern: '(?:us|eu|ap|sa|ca|me|af)-(?:north|south|east|west|central){1,2}-\d[a-f]?|(?:us|europe|asia)-(?:north|south|east|west|central){1,2}\d(?:-[a-f])?|cn-[a-z]{5,12}(?:-[a-z\d])?'
- kind: ticket
  pattern: '(?-i:(?:INC|CHG|OPS|SRE|JIRA|BUG|INFRA|CVE-\d{4})-?\d{2,8})|#\d{2,7}'
- kind: other_id
  pattern: '(?-i:[A-Z]{2,6}-\d{4,8}-\d{3,10})'
- kind: error
  labels: [ticket, error]
  pattern: '(?-i:(?!UTF|SHA|ISO|RFC|AES|TLS)[A-Z]{2,10}(?:-[A-Z]{2,10})?-\d{2,7})'
- labels: [trace, span, request, other_id]  # Any spelling, right after its label
  adjacent: true
  pattern: '(?=[a-z_-]{0,40}\d)[a-z0-9][\w-]{7,80}+'
- labels: [cluster, pod, host, instance, container, service]  # A name, right beside its label
  adjacent: true
  pattern: '(?-i:[a-z][a-z0-9]{0,30}+(?:[-_][a-z0-9]{1,30}+){1,6}+|[a-z]{2,20}\d{1,4}|(?<==)[a-z]{2,30}|(?<==")[a-z]{2,30}|(?<=cluster: )[a-z]{2,30})'
- kind: commit  # Or the start of a longer id, which only the ledger can tell
  pattern: '(?<![#/])(?-i:(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])(?!\d+[a-f]\b)[0-9a-f]{7,12})'
- kind: cluster
  pattern: '(?-i:(?:(?:k8s|eks|gke|aks|prod|staging)-[a-z0-9-]{0,30}(?:east|west|north|south|central|eu|us|ap)[a-z0-9-]{0,8}|(?:k8s|eks|gke|aks|tke|ack)-(?:prod|stag|stg|dev|live)[a-z0-9-]{0,20}|[a-z][a-z0-9-]{0,30}-cluster(?:-\w{1,8})?))'
- kind: host  # Or a StatefulSet's pod; a question about pods falls back on these
  pattern: '(?-i:(?:[a-z]{2}|[a-z]\d{1,4}(?=-[a-z]))[a-z0-9]{0,30}+(?:-[a-z0-9]{1,30}){0,4}-[a-z]{0,8}\d{1,4}[a-z]?)'
- kind: host
  pattern: '(?-i:(?:web|app|db|node|host|srv|cache|worker|lb|gpu|mq|api)\d{2,3})'
- kind: service
  pattern: '(?-i:[a-z][a-z0-9]{0,30}+(?:-[a-z][a-z0-9]{0,30}+){1,5}+|[A-Za-z]{3,30}[sS]ervice)(?![=(])'
