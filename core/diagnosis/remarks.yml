# How people name a failure type, as in "it is not the network". Case is ignored.
types:
  cpu: '\bcpu\b|\bthrottl|处理器'
  memory: '\bmem(ory)?\b|\boom|\bheap\b|\bleak|内存'
  network: '\bnetwork|\bdns\b|packet loss|网络|丢包'
  code: '\bcode\b|\bbug\b|代码'
  disk: '\bdisks?\b|\bdisk(fill|full|space|usage|press)|\bstorage\b|\bpvcs?\b|\bfile ?system|磁盘'
  crash: '\bcrash|崩溃'
  traffic: '\btraffic\b|\bload spike|流量'
  database: '\bdatabase|\bdb\b|数据库'
  certificate: '\bcert(ificate)?s?\b|\btls\b|\bssl\b|证书'
  config: '\bconfig|配置'
  gpu: '\bgpus?\b|\bxid\b|\bnccl\b|显卡'

# How people describe what they see.
symptoms:
  latency: '\blatency|\bslow|\btim(e|ing|ed) ?outs?\b|\bp9\d\b|延迟|慢|超时|卡顿'
  errors: '\berrors?\b|\bavailability|\bfail|\b5(xx|0\d)s?\b|\bexception|报错|错误|失败|可用'

# Service names that "the database" covers.
database_names: '\b(db|database|pg|rds|sql)\b|mysql|postgres|mongo|mariadb|dynamodb|cassandra'

# A deploy that has been ruled out is no longer evidence.
changes: '\bdeploy|\brelease|\brollout|发布|上线|变更'

# Why a fix failed, when it says that the fix was at fault and the diagnosis may stand.
fix_at_fault: "\\b(can'?t|cannot|could ?n[o']t|not allowed|no (permission|access)|came back|comes back|helped|for a (while|bit|minute)|temporar|right (service|cause))|无法|不能|没权限|又出现|复发|暂时|好了一"
# And when it says that the diagnosis was wrong.
cause_at_fault: "\\b(wrong|unrelated|is ?n[o']t|not the|it'?s not|(is|are|looks?|was) (fine|normal|healthy|ok))\\b|不是|不对|无关|正常|没问题"

# What a mitigation does, and how a prohibition names that.
actions:
  restart: '\brestart|\breboot|\bbounc|\bkill|\brecycl|\bdelet\w+ .*\bpods?\b|重启|杀'
  rollback: '\broll\w* ?back|\broll\w* [\w.-]+ back|\brevert|回滚|回退'
  deploy: '\b(re)?deploy|\breleas|\bship|\bfreeze|发布|上线|部署|封网'
  scale: '\bscal(e|ing)|\breplicas\b|\bresiz|\blimits?\b|扩容|缩容'
  failover: '\bfail\w* ?over|\bfail\w* [\w.-]+ over|\bpromot|\bswitch ?over|切换|切主|主从'
  reroute: '\bdrain|\breroute|\b(shift|mov)\w* .*traffic|\bcordon|\bevict|切流|摘|迁移'
  throttle: '\brate.?limit|\bthrottl|\bshed|\bblock|限流|降级'
  delete: '\bdelet|\bremov|\bpurg|\bclean|\btruncat|\bflush|删|清[理空了掉过]|清缓存'
  configure: '\bconfig|\bflags?\b|\bsettings?\b|\brenew|配置|开关|续[期签]'

# Forbids every action on its object, which follows unless a group holds it.
hands_off: '(?<!\bin )\btouch\w*|\bhands off|\bchange(?= anything)|\bno changes(?: (?:to|on|in)\b)?|\bleave (?!me |us |him |her alone|@\S+ alone)(.{0,120}?)\balone|(?:别|不要)[动碰]'
object_end: '[;!?\n，。；！？(]|\.(?!\w)| - |,(?! (?:or|nor|the) )|\b(?:until|till?|unless|while|before|without|because|for|so|pls|please|yet|and (?:do|don.?t|tell|let|ping|i|we))\b|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff]|$)|^ (?=[\u4e00-\u9fff])'
# In "prod during the migration", the object is prod.
qualifier: '\b(?:on|in|of|at|with|during|as|when|if|after|since|except|but|besides|other|now|today|i|im|we|it|its|is|are)\b|除了|因为|直到|等|正在'
between_objects: ',? (?:and|n?or|&) |, |[和或、]'
# Objects that are less than a service, each with the words of the deeds that touch it.
parts:
  flag: '\bflags?\b|\btoggles?\b|\bfeatures?\b|\bexperiments?\b|开关|实验'
  config: '\bconfig|\bsettings?\b|配置'
  database: '\b(database|db|pg|primary|replica|quer(y|ies)|tables?|schema|migrations?|failover)\b|\bfail\w* ([\w.-]{1,60} )?over|mysql|postgres|mongo|数据库|[主从]库|查询'
  certificate: '\bcert(ificate)?s?\b|\btls\b|证书'
  disk: '\b(disks?|volumes?|pvcs?)\b|磁盘'
  network: '\b(network|dns|firewall|load balancer|ingress|traffic)\b|网络|域名|流量'
  job: '\b(cron\w*|jobs?|batch|backups?|backfill)\b|任务|批处理|备份'
  capacity: '\b(hpa|autoscal\w+|replicas|capacity|limits?)\b|\bscal(e|ing)|副本|[扩缩]容'
  paperwork: '\b(dashboards?|silences?|tickets?|status page)\b|大盘|看板|工单'
# Any other object is less than a service only if it is "the" something, and none of these.
definite: '^\W*(the|my|our|your) '
may_be_a_service: '\w-\w|\b(any|every)\w*|\b(all|rest|prod\w*|live|env\w*|systems?|stack|site|platform|infra\w*|fleet|clusters?|regions?|namespaces?|services?|svc|apps?|api|\w+end|deploy\w*|releases?|rollout|code|pods?|containers?|instances?|workers?|nodes?|hosts?|servers?|machines?|box(es)?|things?|ones?)\b'

# Makes a prohibition hold for every service, even if it also names one.
everything: '\b(any|every)\w*|\ball\b|任何|所有|全部'

# From here on, a statement that rules one thing out goes on to suspect another.
turn: "\\b(but|probably|maybe|perhaps|more likely|must be|i (think|suspect) it'?s(?! not))\\b|[,;] *it('?s| is)(?! not|n'?t)|而是|[，,；] *(可能|应该|更像|是)"

# Before the name of an error, these make it a guess or a denial and not something seen.
doubt: "\\b(no|not|never|without|maybe|perhaps|might|could be|whether|if)\\b[^:,;]{0,25}$|n't\\b[^:,;]{0,25}$|(没有?|不是|未|可能|会不会|是否)[^，：]{0,8}$"
# A sentence that only asks whether it is so.
query: '^\W*(<@\w+> *)?(is|was|are|could|can|any|did|does)\b.*\?$|吗[？?]?$'
# In a question, these show that an error is quoted, as in "what is this: x509 …".
quoted: '[`"“]|\w: |(?-i:[a-z](Error|Exception)|[A-Z]{3}[a-z])'

# The whole of a question that only asks whether all is well, and tells of no trouble.
check_up: '^\s*(<@\w+>[\s,:]*)?((is |are )?([\w.-]+ ){1,3}(ok|okay|alright|fine|healthy|good|normal)( now)?|(is )?(there )?anything (wrong|off|odd|unusual)( with [\w.-]+)?|health ?check|[\w .-]{0,40}(系统|服务|线上|现在|一切|都){0,3}(正常|还好|健康|没问题|有问题|有异常)吗)[\s?？!.。]*$'
