# Words, in English and Chinese. Each entry is a regular expression, matched without regard to case;
# an entry with no Chinese in it matches whole words only.

shared:
  act: '(?:touch|restart|reboot|fail(?:ing)?[ -]?over|roll|revert|deploy|redeploy|scal|delet|drop|flush|kill|drain|cordon|merg|push|run|rerun|re-run|chang|restor|promot|purg|truncat|retry|bounc|disabl|enabl|re-?enabl|resum|stop|clear|wip|terminat|switch|evict|apply|upgrad|downgrad|replay|rotat|remov|resiz|increas|rais|turn|shut|migrat|ship|releas)\w{0,4}|rm'
  # The acts that mend an incident. Of others, "can't" more often tells of a fault.
  remedy: '(?:touch|restart|reboot|bounce|fail ?over|roll ?back|revert|(?:re)?deploy|downgrade|scale|delete|flush|drain|kill)|(?:roll|fail) \S{1,40} (?:back|over)'
  remedies: '(?:restart|reboot|revert|(?:re)?deploy|drain)(?:s|ing)?|roll(?:ing)?[ -]?backs?|fail(?:ing)?[ -]?overs?|deployments?|releases|merges|scaling|deletes'
  mark: '[^\w\u4e00-\u9fff]'
  clause_start: '^\W{0,3}|[,;:] |(?:so|but|and|please|pls|also|btw|fyi|guys|absolutely|definitely) |@\w{1,40} '
  # In "no deploys since Friday" nobody forbids anything.
  not_a_report: '(?![^,;]{0,60}\b(?:since|so far|in the (?:last|past)|happened|were|was|seen|recently|lately|either|yesterday|this (?:morning|week)|that i)\b)'
  操作: '重启|回滚|回退|切|发布|发版|上线|部署|扩容|缩容|删|清|动|碰|改|执行|操作|合并|杀|停|重试|restart|roll ?back|revert|deploy|scale|kill|drain|rm '

# What people call each kind of identifier.
kinds:
  trace: ['(?<!stack )(?<!stack-)trace(?:[ _.-]?ids?|s|parent)?', tid, 'x-?ray(?: ids?)?', '(?:调用)?链路(?:追踪)?(?: ?id|号)?', 调用链, '(?:追踪|跟踪)(?: ?id|号|码)']
  span: ['(?:parent[ _.-]?)?spans?(?:[ _.-]?ids?)?', 'parent(?:[ _.-]?id)?', 'uifind']
  request: ['(?:request|req|correlation)[ _.-]?ids?', '请求 ?(?:id|号|编号)']
  commit: ['commits?(?: (?:id|hash|sha))?', 'shas?', 'git hash', 'rev(?:ision)?', '提交(?:号|记录| ?id)?']
  container: ['(?:containers?|docker|containerd)(?:[ _.-]?ids?)?', '容器(?: ?id)?']
  pod: ['pods?(?: names?)?']
  instance: ['instances?(?:[ _-]?ids?)?', ec2, cvm, 'ecs(?! task)', 'vms?', 实例]
  host: ['host(?: ?name)?s?', '(?<=which )workers?', 'nodes?', 'machines?', 'servers?', 'box(?:es)?', 'brokers?', 'domains?', '主机名?', 机器, 节点, 服务器, 域名, '(?<=哪)一?台', '(?<=那)台(?=是|叫|呢|的? ?ip)']
  address: ['ips?(?: address(?:es)?)?', 'ip ?地址']
  error: ['(?:err(?:or)?|status|exit|http|response|return)[ _-]?codes?', 'errno', 'sqlstate', '(?<=what |hich )(?:error|exception|code|status)s?', '(?:错误|状态|返回|报错|异常|退出|应答|响应|业务|结果|拒绝|失败)(?:代?码)', '(?<=什么)(?:错误?|异常)']
  version: ['versions?', 'releases?', 'builds?', '(?:image )?tags?', '版本号?']
  cluster: ['clusters?', 集群]
  region: ['regions?', '(?:availability )?zones?', az, 可用区, 区域, 地域]
  environment: ['env(?:ironment)?s?', 环境]
  time_window: ['(?:time ?)?(?:window|range|frame|period)s?', 'time ?span', '时间(?:段|窗口?|范围|区间)', 时段, '(?<!段是)(?<!口是)几点到几点', 窗口]
  ticket: ['tickets?', '(?:incident|case) (?:numbers?|ids?)', jira, 'prs?', 'pull requests?', '工单号?']
  service: ['services?', svc, '服务(?!器)']
  other_id: ['(?:order|user|customer|tenant|account|job|session|message|transaction|txn|payment|deployment|event|task|build|device)[ _-]?(?:ids?|numbers?)', md5, 'checksum', etag, '(?:订单|流水|单)号', '(?:用户|订单|任务|租户) ?id']

environments:
  prod: ['prod(?:uction)?', prd, 'live(?= (?:one|env|trace|site|traffic|system))', 正式服, 正式区, 生产, 线上, 现网, 正式环境]
  staging: [staging, stg, '(?<=on |in )stage', '(?<=env[=:])stage', 'pre-?prod(?:uction)?', '预发布?', 预生产]
  # "QA" and "dev" are also people, and /dev is a folder.
  test: ['(?<!ask )(?<!asked )(?<!ping )(?<!pinged )(?<!tell )(?<!told )qa(?! (?:team|lead|folks|engineers?|says?|said|confirm\w{0,2}|report\w{0,2}|verified|signed|found|noticed)\b| ?(?:\u540c\u5b66|\u56e2\u961f|\u8bf4|\u53cd\u9988))', uat, 'test(?:ing)? env(?:ironment)?', '(?<=on |in )test', '(?<=from )test', '(?<=env[=:])test', '(?<=the )test(?= one| trace)', 测试环境, 测试服, 测试集群]
  dev: ['(?<!/)dev(?:elopment)?(?! (?:teams?|leads?|folks|on-?call|tools?|who|says?|said)\b| ?(?:\u540c\u5b66|\u56e2\u961f|\u8bf4))(?:(?<!\ba dev)|(?= (?:env|cluster|pod|box|trace)))', 开发环境]
  canary: [canary, 灰度, 金丝雀]
  sandbox: [sandbox, 沙箱]

# Different words for one thing. A question matches a message through these, across languages.
symptoms:
  timeout: ['time[ds]?[ -]?outs?', 'timing out', 'deadline(?:[ _]?exceeded)?', '\w{0,30}timeout(?:exception|error)', etimedout, '504s?', 'g[ai]ves? up', 'ran out of time', 'never (?:answer|respond|return)\w{0,3}', 超时]
  slow: ['slow(?:er|est|ly|ness|down)?', latency, 'lag(?:g(?:y|ing|ed)|s)?', sluggish, 'crawl\w{0,3}', 'p9[59]', '(?:took|takes?|taking) (?:\w+ )?(?:\d[\d.]{0,5} ?(?:s|ms|sec\w{0,4}|min\w{0,4})|seconds|minutes|forever|ages|long)', 'long[ -]running', 慢, 延迟, 耗时, 卡顿, '[要花了] ?\d[\d.]{0,5} ?(?:秒|s)', 半天]
  stuck: [stuck, 'hang(?:s|ing)?(?! on| in there)', hung, 'fr[oe]{1,2}z\w{1,3}', 'stall(?:s|ed|ing)?', wedged, unresponsive, 'spinn\w{2,3}', '卡[住死在]', 夯住, '不动了?', 转圈, 无响应, 没反应, 假死]
  memory: ['oom(?:[ -]?kill(?:ed|s|er)?|ed|ing|s|''d)?', 'out ?of ?memory(?:error)?', memory, heap, ram, mem, 'exit(?: code)? 137', 内存, 堆溢出]
  garbage_collection: [gc, 'garbage collect\w{1,3}', 'stop.the.world', 垃圾回收]
  cpu: [cpu, 'load average', pegged, 负载]
  exhausted: ['(?<!in )full(?! (?:gc|list|set|id|trace|name|sha|hash|commit|list|value|pod|host|version|error|string|thing))', 'exhaust\w{0,3}', 'no space', enospc, '(?:ran|run|running|runs) out(?= of (?!memory|mem|time|ram))', 'maxed(?: out)?', 'saturat\w{1,3}', 'fill(?:ed|ing) up', '(?:9[5-9]|100) ?%', '[打写跑占爆]满', 满了, 耗尽, '用[完光]']
  gpu: ['gpus?', cuda, vram, nccl, xid, ecc, 显存, 显卡]
  disk: ['disks?(?: (?:is |was )?full)?', 'no space', 'out of space', enospc, 'diskpressure', 'inodes?', 'volume (?:is )?full', '没有?空间', 磁盘, 硬盘, '盘[写打]?满', 空间不足]
  crash: ['crash(?:e[sd]|ing)?', 'crash[ -]?loop\w{0,10}', 'panic(?:s|ked|king)?', 'segfault\w{0,3}', sigsegv, 'core dump\w{0,2}', 'restart(?:s|ed|ing)', 'die[sd]?', killed, dying, dead, 'flapp\w{1,3}', 'f[ae]ll(?:s|ing)? over', 'went down', '崩溃?', '挂[了掉]', 宕机, 重启, 起不来, 闪退]
  null_pointer: ['npes?', 'null[ -]?(?:pointer|reference|deref)\w{0,9}', 'nil (?:pointer|deref\w{0,6})', nonetype, 'of (?:undefined|null)', 空指针, 空引用]
  denied: ['(?:access|permission)[ _]?denied\w{0,9}', denied, forbidden, 'unauthori[sz]ed', 'unauthenticated', 'auth\w{0,10} (?:fail|error)\w{0,3}', 'permissions?', 'not (?:authori[sz]ed|allowed)', '40[13]s?', 'no (?:permissions?|access)', '没?有?权限', 拒绝访问, 鉴权, 无权, 被拒]
  refused: ['refus\w{2,3}', econnrefused, unreachable, '(?:can''?t|cannot|could ?n[o'']t|unable to|fail\w{0,3} to) (?:connect|reach)', '连接被?拒绝?', 拒绝连接, 连不上, 不通]
  reset: ['conn(?:ection)? resets?', 'reset by peer', econnreset, 'broken pipe', 'disconnect\w{0,3}', 'hung up', 'hang ?up', '(?:drop|clos)\w{1,4} (?:the )?(?:connection|websocket|socket)s?', '(?:connection|socket)s? (?:\w+ ){0,2}drop\w{0,4}', '连接被?(?:重置|断开|中断)', 断连, 掉线, 断开]
  throttled: ['throttl\w{1,12}', 'rate[ _-]?limit\w{0,3}', 'too many requests', '429s?', 'quota\w{0,9}', 限流, 限频, 频控, 配额, 太频繁]
  breaker: ['circuit\w{0,7}', 'breaker', 熔断]
  lock: ['dead ?lock\w{0,3}', 'lock(?:s|ed|ing)?', contention, 'block\w{0,3} (?:each other|one another)', 死锁, 锁等待, 锁表, '[行等抢]锁']
  packet_loss: ['packets?', retransmits, 丢包]
  certificate: ['cert(?:ificate)?s?', 'm?tls', 'ssl\w{0,20}', x509, handshake, 证书, 握手]
  signature: ['signatures?', hmac, 签名, 验签]
  expired: ['expir\w{1,5}', 'lapsed', 过期, 失效, 到期]
  dns: [dns, nxdomain, servfail, enotfound, 'no such host', 'unknownhost\w{0,9}', 'name resolution', '(?:not|n''t|to) resolve', 域名解析, '解析不[了到出]']
  pool: ['(?:connection )?pool', 'hikari\w{0,6}', 'too many (?:connections|clients)', 'out of (?:\w+ )?connections', 连接池, 线程池, 连接数, 拿不到连接]
  descriptors: ['too many open files', emfile, 'file (?:descriptor|handle)s?', fds, 句柄, 文件描述符]
  backlog: [backlog, 'back(?:ed|ing) up', 'pil\w{2,3} up', 'consumer lag', '(?:fall\w{0,3}|fell) behind', 积压, 堆积]
  duplicate: ['duplicat\w{1,3}', 'dupes?', 'the same .{1,40}(?:twice|times)', 'unique (?:constraint|key|index)', '(?:主键|唯一键|唯一索引)(?:冲突)?', 'double[ -]?(?:charg|book|bill|count|post|sen[dt]|debit)\w{0,3}', '(?<=ed )(?:\w+ ){0,3}twice', 重复, 重名, '[扣发]了?两[次遍笔]']
  server_error: ['5xx', '50[0-4](?:s|ing|''d|ed)?', 'bad gateway', 'internal server error', unavailable]
  not_found: ['404s?', 'not ?found', 'no ?such ?(?:key|file)', missing, 找不到, 不存在, 查不到, 缺失]
  empty: [empty, blank, 'zero (?:results|rows|hits)', 'no results', '(?:returns?|returning|returned) nothing', 空白, 白屏, 为空, 返回空, 是空的]
  stale: [stale, outdated, 'out.of.date', 'old (?:data|prices?|values?)', 旧数据, 脏数据, 没更新, 不更新]
  mismatch: ['mismatch\w{0,2}', 'inconsisten\w{1,2}', 'corrupt\w{0,3}', 不一致, 对不上, 不匹配, 损坏]
  parsing: ['pars(?:e[sd]?|ing)', '(?:de)?seriali[sz]\w{1,5}', 'unmarshal\w{0,4}', malformed, 'decod\w{1,3}', 序列化, 解析失败, 格式]
  read_only: ['read.?only', ro, 只读]
  overflow: ['overflow\w{0,3}', '\w{0,20}out ?of ?(?:bounds|range)\w{0,9}', 越界, '(?<![存堆])溢出']
  too_large: ['too (?:large|big)', '413s?', oversized, '[过太]大']
  looping: ['loop(?:s|ed|ing)', '(?:redirect|infinite|retry) (?:loop|storm)', 'too many redirects', 死循环]
  clock: ['clocks?', ntp, 'skew\w{0,2}', 时钟, '时间不[准对同]']
  pending: [pending, unschedulable, 'failedscheduling', '(?:\w{2,6}n''?t|cannot|not|never) (?:got |get |getting |be |being )?schedul\w{1,3}', '调度不[上了]']
  overheating: ['overheat\w{0,3}', thermal, temperature, hot, 过热, 温度, 高温]
  evicted: ['evict\w{0,4}', 'pre-?empt\w{0,3}', 'reclaim\w{0,3}', '(?:takes?|taken|took) (?:\w+ )?(?:back|away)', 驱逐, 抢占, '(?<!垃圾)回收']
  image_pull: ['imagepull\w{0,7}', errimagepull, 'pull\w{0,3} (?:\w+ )?image', '镜像拉', '拉.{0,3}镜像']
subjects:
  database: ['databases?', 'dbs?', mysql, 'postgres(?:ql)?', pg, sql, oracle, 'mongo(?:db)?', 数据库]
  cache: ['cach(?:es?|ing)', redis, memcached, 缓存]
  queue: ['queues?', kafka, rabbitmq, rocketmq, sqs, mq, 队列]
  gateway: ['gateway', gw, 网关]
  primary: [primary, master, leader, 主库, 主节点]
  replica: ['replicas?', standby, secondary, follower, spare, 从库, 备库, 从节点, '备[机用线份]']
  payment: ['pay(?:ments?)?', 支付, 付款]
  order: ['orders?', 订单, 下单]
  checkout: [checkout, 结算, 结账, 收银台]
  cart: ['carts?', basket, 购物车]
  inventory: [inventory, stock, 库存]
  login: ['log(?:ging)?[ -]?ins?', 'sign[ -]?in', 'auth(?:entication|n)?', sso, 登录, 登陆, 认证]
  search: [search, 搜索]
  refund: ['refunds?', 退款]
  coupon: ['coupons?', 'vouchers?', 'promo(?:tions?)?', 优惠券, 促销, 营销, 领券]
  shipping: [shipping, 'shipments?', logistics, delivery, 物流, 配送, 发货]
  notification: ['notif(?:y|ier|ications?)', push, 通知, 推送]
  billing: [billing, 'invoic\w{1,3}', 计费, 账单, 发票]
  risk: [risk, fraud, 风控]
  recommendation: ['recommend\w{0,6}', 'recs?', 推荐]
  price: ['pric(?:es?|ing)', 价格, 定价, 计价]
  transaction: ['transactions?', 'txns?', 事务]
  mail: ['e?-?mail(?:s|er)?', smtp, 邮件]
  sms: [sms, 短信]
  upload: ['upload\w{0,3}', 上传]
  export: ['export\w{0,3}', 导出]
  callback: ['callbacks?', 'webhooks?', 回调]
  wallet: ['wallets?', 钱包]
  reconciliation: ['reconcil\w{1,5}', recon, 对账]
  scheduler: ['schedul(?:er|ing)', cron, 调度, 定时任务]
  member: ['members?(?:hip)?', 会员]
# These prefer one identifier to another, and never rule one out.
qualities:
  failing: ['fail\w{0,4}', 'before (?:the|we) (?:roll\w{0,2} ?back|revert\w{0,2})', '(?:roll\w{0,3} back|revert\w{0,3}) from', '回滚之?前', 'errors?', 'error(?:ed|ing)', 'exceptions?', bad, 'broken?', 'unhealthy', faulty, sick, 'problem\w{0,4}', 'issues?', 'troubl\w{1,5}', 'affected', 'impacted', '(?<=is |as |ot )hit', 'offending', culprit, guilty, 'suspect', 'misbehaving', 'acting up', 'bl[eo]w\w{0,3} up', 'complain\w{0,3}', 报错, 出错, 失败, 异常, 错误, 故障, '(?<!没)(?<!没有)(?:有|出)?问题', '出的?事', 坏]
  healthy: [fine, 'still (?:up|running|serving)', green, '没[挂崩坏]', '(?<=is )correct', '(?<=是)[准对好]的', untouched, idle, 'ok(?:ay)?', healthy, good, normal, clean, passed, stable, 'surviv\w{1,3}', 'success\w{0,3}', succeeded, 'work(?:s|ed|ing)', unaffected, alive, 活着, baseline, 'for comparison', 正常, 没问题, 没事, 健康, 成功, '好的(?=那| ?pod|[台个条])', 稳定]
  former: ['before(?: that)?', 'previous(?:ly)?', prior, 'old(?:er)?', 'used to', 'was on', 'from(?=\?)', 'last (?:known[ -])?(?:good|stable|working)', 'known[ -]good', '(?:roll\w{0,3}|go\w{0,3}|revert\w{0,3}) (?:back )?to', 'rollback target', 之前, 以前, 原来, 原先, '升级前', '上一?个(?:版本)?', '上一?版', 'c[oa]me from', 旧, '老的', '老(?=版)', '(?:回滚|回退|退回)(?:到|目标)']
  current: [now, '(?:took|takes|taken|taking) over', 接管, 顶上, 'replac\w{1,5}', 'in its place', '[更换改切]新?[到成]', '(?:bump|upgrad|updat|mov)\w{0,3} to', '升级?到', 升级后, 'current(?:ly)?', 'new(?:er)?', 现在, 当前, 目前, 新]
  aside: [unrelated, 'not related', planned, 'scheduled (?:\w+ )?(?:maintenance|window|downtime)', 'yesterday', 'last week', 无关, 计划, 昨天]
  rollback: ['roll(?:ed|ing)? ?back', 'roll(?:ed|ing)?(?= \S+ back)', 'revert\w{0,3}', 回滚, 回退, 退回]
  deploy: ['deploy\w{0,4}', 'shipped', 'released', 'roll(?:ed)? ?out', 'went out', 'went from', 发布, 上线, 部署, 发版]
  upgrade: ['upgrad\w{1,3}', 'bump\w{0,3}', 'went from', 升级, '升[到了]']
  fix: ['(?:hot)?fix(?:e[sd])?', patch, 修复]

negation: [not, 'no', never, without, 'non', '\w{2,6}n''t', '(?:do|does|did|is|was|were|ca|wo|has|have|are|could)nt', except, 'other than', besides, 'instead of', 'rather than', 不是, '(?<!有)没有?(?!问题|事)', 除了, 并非]
# In a question, "the trace where we couldn't log in" describes one. Only these leave one out.
exclusion: ['not(?= the| that| from| on| in| for| staging| prod| \w+-\w+)', '(?:is|are|was|were)n''t(?= the| from| on| in)', 'non', except, excluding, 'other than', 'apart from', besides, 'instead of', 'rather than', 不是, 除了, 不要, '非(?=生产|线上)']

stances:
  pin: ['^pin(?: this)?(?=:)', 'pin (?:this|that)', 'for the record', '^remember(?: that|:)', '^(?:note|important)(?=:)', 记住, 置顶, 记一下]
  # In doubt it is one: a needless pin costs a line, and a missed one may cost an outage.
  prohibition:
    - '(?:is|are)(?: not|n''t) (?:an option|allowed)|(?:is|are) (?:off the table|forbidden|off.limits|a no.go)'
    - '(?<!\bi )(?<!\bwe )(?<!they )(?<!you )(?:do not|don''t|never|must not|mustn''t|should not|shouldn''t|let''s not|(?:nobody|no[ -]one)(?: should| is to)?|avoid|refrain from|under no circumstances) (?:(?:ever|just|anyone|try to|try|do an?|do any) )?<act>'
    - '(?:we|you|u) (?:must not|mustn''t|should not|shouldn''t|may not|(?:are not|aren''t) allowed to) <act>'
    - '(?:<clause_start>|(?:we|you|u) )(?:can ?not|can''t|won''t be able to|not (?:safe|allowed|ok) to|unsafe to) (?:just |safely |really |do an? )?<remedy>'
    - '(?:can|could) (?:we|you|u|everyone) (?:all |please |pls )*not <act>'
    - '(?:it''?s|it is) (?:not safe|unsafe|too risky) to <act>'
    - '(?:hold off|holding off|wait with)(?: on| with)? (?:the |any |that |a )?(?:\S{1,40} )?(?:<act>|<remedies>)'
    - '<clause_start>no (?:more |further )?<remedies>(?=$|,(?! no\b)| (?:on|of|for|to|in|until|till?|before|without|please|pls|while|today|tonight|allowed)\b)<not_a_report>'
    - 'no (?:more )?(?:<remedies>|changes) (?:until|till?|without|please|pls|while|for now)'
    - '<remedies>(?: (?:of |on )?\S{1,40})? (?:(?:is|are|would be) (?:unsafe|dangerous|too risky|impossible)|(?:is not|isn''t|are not|aren''t|not) (?:safe|possible|an option|allowed))'
    - '(?:can ?not|can''t|must not|mustn''t|should not|shouldn''t) be (?:rolled back|reverted|restarted|rebooted|failed over|deleted|touched)'
    - '(?:deploy|change|code) freeze'
    - 'hands off|leave (?!me |us |him |her alone|@\S+ alone)(?:\S{1,40} ){1,3}alone'
    - '(?:(?<!要)不要|(?<![特分区个级类识差])别|禁止|严禁|不许|不准|(?<!能)不能|不可以|请勿|不得|先不|暂不|暂缓)[^，。,.!！?？\n]{0,12}?<操作>'
    - '(?:没法|无法|不可)(?:回滚|回退|重启)|(?:回滚|回退|重启)(?:不了|不得|先缓)'
  ruled_out:
    - 'rul(?:ed?|es|ing) (?:\S{1,30} ){0,3}out'
    - '(?:it''?s|it is|this is|definitely|so) not (?:(?:the|an?) (?!(?:problem|big|good|great|bad|first|same|only|end|best|time)\b)\w{1,40}|\w{1,30}-\w{1,30}|dns|cpu|memory|network|disk|gc|load|traffic|capacity|tls|redis|kafka|mysql|postgres)'
    - '(?:not|isn''t|wasn''t) (?:the|our) (?:root )?(?:cause|problem|culprit|issue)'
    - 'it (?:isn''t|wasn''t) (?:the|a|an)'
    - '(?:it''?s|so) not that(?=$|[,;]| either| then)'
    - '(?:that''s|that is|it''?s) not it|(?:checked|looked at) [^,]{1,40}, not (?:that|it)'
    # "Not logrotate, checked". A name with a digit in it is an identifier that is being corrected.
    - '^\W{0,3}(?:(?:ok|so|no|nope|nah),? )?(?:not|wasn''t|isn''t|can''t be) (?:the )?(?!(?:sure|yet|now|me|mine|us|you|it|that|this|a|an|on|in|at|for|from|to|so|too|as|much|many|all|any\w*|every\w*|always|prod|staging|found|critical|great|good|bad|ideal|quite|only|just|even|again|here|there|today|true|right|done|ok|up|back|better|enough|clear|urgent|same|one|first|my|your|our|safe|possible|able|ready|\w+ly|\w+ed|\w+ing)\b)[a-z][a-z_-]{1,40}(?: [a-z-]{2,20})?(?<! one)(?<! id)(?=$|[,;]| -| either)'
    - '^\W{0,3}(?:no|nope|nah),? (?:[a-z-]{2,40} ){1,3}(?:is|are|was|looks?) (?:fine|normal|ok|healthy|clean|flat|zero|0(?![.\d]))'
    - '(?:theory|hypothesis|guess) (?:is|was) (?:dead|wrong|out)'
    - '(?:^|[，,])(?:也|应该|肯定)?不是 ?(?![我你他这那很太吧啊的全每]|所有)[^，。,.\d\n]{2,12}(?=$|[，,](?! ?(?:而|应该)?是))'
    - 'red herring'
    - 'nothing to do with'
    - 排除
    - '(?<!是)不是[^，。,.\n]{1,20}?(?:问题|原因|导致|引起|的锅)'
    - '[跟和与][^，。,.\n]{1,20}?(?:无关|没有?关系)'
  # Each must be about an identifier: "the price is wrong, trace …" corrects nothing.
  correction:
    - '(?<!to the )(?<!on the )(?:wrong|incorrect) (?:trace ?)?(?:ids?|one|trace|pod|host|node|link|paste|tab|window|version|commit|sha|instance|ip|cluster)'
    - '(?:that|it|id|one|trace|pod|host|commit|version|above|earlier|gave|posted|pasted|sent|\w{0,64}\d\w{0,64}`?)(?: is| was|''s) (?:wrong|incorrect|a mistake|a typo|stale)'
    - 'correction'
    - '(?:pasted|copied|grabbed|i (?:took|pulled|sent|gave|posted|linked|read|picked|quoted))(?: \S{1,30}){0,4} wrong'
    - '(?:that|it|id|one|trace)(?: is| was|''s) (?:from |for )?(?:an old|a different|yesterday|last week|the wrong)'
    - '(?:retract|withdraw|take back|taking back|supersede|amend)(?:ing|s)? (?:that|this|my|mine|the (?:\S{1,40} )?(?:id|one|trace))'
    - 'retract(?:ed|ion)'
    - '(?:belongs to|(?:is|was|''s) (?:actually |really )?(?:from|for|on|in)) \S{1,60},? not'
    - '^\*(?=[\w`][^*]*$)'
    - '(?:看|贴|记|抄|拿|搞|弄)(?:岔|串|混|反|漏)'
    - '(?:贴|发|复制|拷|写|拿)成.{0,12}了'
    - '不是 ?[!-~]{2,80} ?的?[，,]? ?(?:而|应该)?是'
    - '撤回(?=[，。,]|$|一下|上面|刚才|那)'
    - '(?:drop|discard|remove|skip) (?:that|the|my) (?:\S{1,40} )?(?:one|trace|id)'
    - '(?:trace|id|one|link) (?:that )?you (?:gave|pasted|posted|sent|shared|linked) (?:is|was) (?:from|for|an?|the|old|stale|not)'
    - '你(?:发的|贴的|给的)?[那这][个条]?[^，。]{0,10}是[^，。]{1,10}的[，,]'
    - '(?:那[条个]|这[条个]|的)[^，。]{0,6}(?:别用|别看|不要用|不用看|不算|不要了|不准确)'
    - '(?:don''?t|do not) use (?:that|this|the|my) (?:\S{1,40} ){0,2}(?:id|one|trace)'
    - '(?:^|\s)~[\w.-]{7,80}~'
    - '^s/[\w.-]{4,80}/'
    - 'replace(?:s|ment for)? (?:that|the|my) (?:\S{1,40} ){0,2}(?:id|one|trace)'
    - '(?:real|right|correct|actual|proper) \S{1,40} (?:one|id|trace)'
    - '(?:correct(?:ed)?|right|real|actual) (?:one|id|trace\w{0,3}|pod|host|version|commit)'
    - '(?:scratch|strike|ignore|disregard|forget) (?:that|this|my|what i|the (?:\S{1,40} ){0,2}(?:id|one|trace|above|last|previous)|`?[0-9a-f]{6,64})'
    - 'i meant'
    - 'mis-?(?:typed|pasted|read|copied|spoke)'
    - '^\W{0,3}(?:\w{1,8}\W{1,2})?typo(?! in)'
    - 'my (?:bad|mistake)'
    - 'fat[ -]?finger\w{0,3}'
    - '(?:should (?:be|have been|read)|make that|i mean)\W{1,3}(?=[a-z.-]{0,40}\d)'
    - '(?:use|take) \S{1,80}(?: one)? instead'
    - '(?:sorry|oops|whoops|actually|wait)[,!. ]{1,3}(?:no,? )?(?:it''?s|it is|it was|not)\W{1,3}(?=[a-z.-]{0,40}\d)'
    - '(?:贴|搞|弄|说|看|拿|复制|抄|给|打|粘|拷|写|记|敲|(?:^|(?<=[我才刚条个，, a-z]))发)错'
    - '[更纠订]正'
    - '(?:正确|对)的 ?(?:id|trace\w{0,3})? ?(?:是|应该)'
    - '应该是(?:这个)?[ :：`]{0,3}(?=[a-z.-]{0,40}\d[\w.-]{4})'
    - '(?:^|那个|这个|那条|上面的?|刚才的?|id ?|trace ?)(?:不对(?!劲)|忽略|是错的|错了)'
    - '作废(?=[，。,了哈吧啊 ]|$)'
    - '忽略(?:上面|刚才|那)'
    - '以.{1,60}?为准'
    - 才对
  decision: ['decided', 'decision', 'let''s', 'going to', 'rolling back', 'rolled back', 'root cause', 'mitigat\w{1,4}', 'workaround', 'temporar\w{1,3}', 决定, 回滚, 根因, 临时, 止血, 扩容]
  alert: ['\[firing(?::\d{1,5})?\]', '^<mark>{0,4}(?:firing|alarm|alert|critical|triggered)(?= ?[:\]])', 'alertname', '\[(?:triggered|alerting|alert|alarm|critical|p[0-2])[^\]\n]{0,40}\]', '[\[【][^\]】\n]{0,8}[告报]警[^\]】\n]{0,8}[\]】]', '^[告报]警[:：]']
  resolved: ['\[(?:resolved|recovered|ok)[^\]\n]{0,40}\]', '^<mark>{0,4}(?:resolved|recovered|ok)(?=:)', '[\[【][^\]】\n]{0,8}恢复[^\]】\n]{0,8}[\]】]']

cues:
  other_label: ['(?:\w{0,20}id|key|hash|md5|number|token|job|run|task|order|user|tenant|session|batch|upload|file|ref|reference)\W{0,4}$', '(?:=|is|was)\W{0,2}$', '(?:号|任务|订单|用户|批次|id ?是)\W{0,3}$']
  foreign_key: ['(?:[a-z]{2,20}[_.-]?id|key|hash|digest|nonce|fingerprint|session|tenant|order|user)\\?["'']? ?[=:] ?\\?["'']?$']
  # Either alone is ordinary talk. Together, beside an identifier, they correct one.
  regret: [sorry, sry, 'apolog\w{1,4}', 'w?h?oops\w{0,3}', ugh, argh, doh, 'wait', 'h[oa]\w\w on', actually, '^no(?:pe)?', 'nvm', 'never ?mind', 'edit(?=:)', 'fix(?=:)', 'a+h+', 'oh', 'hm+', 'er+m?', 'damn', 抱歉, 不好意思, 对不起, '等一?下', 等等, '[哦噢啊呃额哎靠]', 不对, '手[滑抖误]']
  mistake: [wrong, actually, really, '(?<=[a-z,] )no(?=[,.])', 'swapped',  'mix(?:ed)? ?(?:\w+ )?up', stale, 'old(?:er)? (?:one|id|trace|tab)', 'yesterday''?s?', 'last (?:week|night)', clipboard, truncated, 'cut off', 'instead', 'not\W{1,3}(?=[a-z.-]{0,40}\d)', '(?:it|that)(?:''?s| is| was)(?: actually| really)?\W{1,3}(?=[a-z.-]{0,40}\d)', 'use(?= this|\W{1,3}[a-z.-]{0,40}\d)', 'different (?:incident|request|tab|one|ticket)', '成.{0,12}了', 昨天的, 上次的, 旧的, '不是', 少了, '是这[个条]', 应该是, 其实是, '用这[个条]']
  # Opening a message that gives an identifier, this is enough.
  apology: ['^\W{0,3}(?:\w{1,6}\W{1,2})?(?:sorry|sry|apologies|w?h?oops|ugh|doh|no|nope|nah|nvm)(?! (?:for|to|about|i''?m|was|just got|all|idea|luck|dice|joy|change|more|errors?|traces?|logs?|new|sign|\w+ (?:from|on|in|for|yet))\b)(?!\W{1,2}(?:late|back|i''?m (?:late|back|here)))', '^\W{0,3}.{0,2}(?:不对(?!劲)|抱歉|不好意思)(?!.{0,3}(?:来晚|刚到|才看|久等))']
  # Speaks of an identifier that was given before.
  earlier_id:
    - '(?:that|my|your|earlier|previous|first|last|above|original|other|old) (?:\S{1,40} )?(?:ids?|one|trace|paste|link)'
    - '(?:the )?\S{1,40} (?:ids?|one|trace) (?:(?:that )?(?:i|you) \w+|above|earlier|was)'
    - '(?:ignore|disregard|drop|forget|skip) the \S{1,40} (?:id|one|trace)'
    - '(?:i|you) (?:just |accidentally )?(?:gave|pasted|posted|copied|grabbed|sent|shared|linked)'
    - '^\W{0,3}(?:@\w+ )?that(?:''?s| was| is)(?= .{0,40}(?:id|trace))'
    - 'first was'
    - 'tak(?:e|ing) that back'
    - '^(?=[a-z.-]{0,40}\d)[\w.-]{7,80} (?:is|was)'
    - '[那这]条|那个 ?(?:id|trace|链路)|(?:上面|前面|刚才|之前|刚)(?:的|那|贴|发|给)|[你我][贴发给]的|的 ?(?:trace|链路) ?(?=不用|别|忽略)'
  # Said of an earlier identifier, it means that it should not be used.
  dismissal: ['(?:is|was|''s|were) (?:\w+ )?wrong', mistake, 'mistaken\w{0,2}', 'accident\w{0,4}', bogus, junk, garbage, invalid, useless, irrelevant, unrelated, truncated, 'cut off', 'has expired', 'false (?:alarm|positive)', 'health ?check', '(?:healthy|successful|different|test) request', 'load ?test', 'synthetic', 'yesterday''?s?', 'last (?:week|month)', '(?:is|was|''s) not the', 'not the trace', '(?:is|was)n''?t (?:the|it)', 'does ?n[o'']?t count', 'never ?mind', ignore, disregard, 'drop it', 'that back', 'forget it', 有误, '是错的', '不对(?!劲)', 误报, 压测, 是旧的, 昨天的, 上周的, 少了一位, 忽略, 不用管, '当我没[说发贴]', '不是这次', '[跟和与]这次.{0,4}(?:没关系|无关)']
  # Puts a value in the place of an earlier one, with no word about why.
  overruling:
    - '^\W{0,3}(?:edit|fixed|rather|updated? (?:trace|id)|not that one|wrong \w+(?: \w+)?,|改一?下|重新?[贴发])'
    - 'swap (?:my|that|the) \S{1,40} for'
    - '(?:digit|char(?:acter)?|letter)s? (?:off|wrong|missing|short)'
    - '(?:error|mistake) (?:in|while|when) (?:copy|past)\w{0,3}'
    - '(?:复制|拷|贴)到?成?别的|才是$|(?:trace|id|链路|的) ?[换改]成'
  # Any of these makes a correction of a message that gives a new id for the same thing, and tells nothing new.
  doubt: [not, '\w{2,6}n''t', 'mis\w{3,9}', wrong, incorrect, right, 'correct\w{0,3}', real, 'actual(?:ly)?', 'proper', instead, rather, use, should, meant, ignore, forget, disregard, scratch, 'replac\w{1,5}', swap, fixed, edit, typo, 'updated?', 错, 不是, 不对, 别, 应该, 其实, 实际, 正确, 才是, 用这, 看这, 改, 换, 为准]
  # Asks for something, and so takes nothing back.
  asking: [which, 'what(?:''?s)?', gimme, '(?:give|send|show) me', 哪, 多少, 是啥, 是什么, '[给发]我', '发[来下]', '[发贴给]一下']
  # Gives one more, and so replaces none.
  addition: ['same (?:as|thing|error|problem)', similar, 一样, another, also, 'too', 'as well', 'one more', second, '也[有是报]', 又, 还有, 另一]
  # A correction that has none of these, and names no kind, is about whatever its author said last.
  an_identifier: ['ids?', '(?:that|the|this|my) (?:\S{1,40} )?one', 'paste[ds]?', link, posted, copied, '[那这]条', 贴, 复制]
  # Makes a clause a statement of its own, and not one more item of a list.
  predicate: [is, are, was, were, has, 'keeps?', still, '\w{3,20}ing', '[在了很还]']
  change: ['<act>', '<remedies>', '<操作>']
  pin_label: ['^(?:pin(?: this)?|remember(?: this)?|记住|置顶|记一下) ?[:：，,] ?']
  # A guess or a condition takes no stance.
  hedge: [maybe, 'if', unless, whether, '(?:can''t|cannot|not|haven''t|hasn''t)(?: yet| been)? rul\w{1,3}', '(?:to|let''s|should) rule', 如果, 也许, '(?:不|不能|还没|无法|没法)排除']
  alarming: ['sev ?[0-2]', 'p[01]', outage, down, incident, 'customers?', impact, urgent, 'spik\w{1,3}', 紧急, 影响, 事故, 不可用]
  pleasantry: ['thanks?(?: you)?', thx, ty, 'ok(?:ay)?', k, cool, great, nice, 'got it', 'on it', 'will do', sure, 'ye[sp]', yeah, lol, hi, hello, hey, morning, np, ack, brb, all, team, '\+1', 收到, '好的?', 谢谢, 感谢, 多谢, '辛苦了?', '嗯+', '哈+', 了解, 明白, 大家]
  # Comes just before a value that is being withdrawn, or just after it.
  withdrawn_before: ['(?:^|\s)~$', '^s/$', '(?:not|ignore|disregard|scratch|forget|instead of|rather than)\W{0,3}(?:(?:the|that|trace|pod|id) ){0,2}\W?$', '(?:不是|忽略|别看)\W{0,3}$']
  withdrawn_after: ['^\W{0,3}(?:is|was) (?:the |a )?(?:wrong|incorrect|typo|mistake|stale|bogus|junk|garbage|invalid|unrelated|irrelevant)', '^\W{0,3}(?:这个|那个)?(?:是错的|不对|作废|.错了)']
  # Takes back an identifier, though no other is offered.
  withdrawal: ['(?:drop|discard|remove|skip) (?:that|the|my) (?:\S{1,40} )?(?:one|trace|id)', 'wrong (?:id|one|paste|trace\w{0,3}|pod|host|commit|version)', '(?:scratch|ignore|disregard|forget) (?:that|this|my|the)(?: [\w-]{1,30}){0,2} (?:id|one|paste|trace\w{0,3}|pod|host|commit|version)', '(?:id|trace\w{0,3}) (?:\w{1,10} ){0,3}(?:is|was) wrong', '(?:retract|withdraw|take back)(?:ing|ed|ion)?', '(?:贴|复制)错', 作废, 撤回, '(?:那条|那个|这条).{0,24}(?:忽略|不算|别看|不用看|别用|不要了)', '(?:don''?t|do not) use', '(?:ignore|disregard|scratch|strike|forget) (?:it|that|mine)', '(?:id|trace|链路).{0,6}(?:错了|不对|忽略)']
  changed_from: ['from\W{0,2}$', 'was\W{0,2}$', '从\W{0,2}$']
  changed_to: ['(?<!back )(?<!revert )to\W{0,2}$', '(?:[-=]>|→)\W{0,2}$', '(?<![滚退回])[到至成]了?\W{0,2}$']
  # Tells of what has taken the place of the last one.
  succession: ['replac\w{1,5}', 'new one', 'now (?:on|at|it''?s|running)', '(?:bump|upgrad|updat|mov|roll)\w{0,3} (?:back )?to', '[更换改切升滚]新?级?[到成]', '新的', '^\W{0,3}(?:no|nope|nah|actually|wait|sorry)', '(?:mov|migrat|switch|fail)\w{0,3} (?:it |over |them )?(?:over )?to', 'now\W*$', '^(?:不对|不是|其实)', '[迁挪搬]到', '现在[是在]']
  permission: ['(?:ok(?:ay)?|fine|safe|good|clear(?:ed)?|free|allowed) to', 'go ahead(?: and| with)?', '(?:you|we) (?:can|may)(?= .{0,60}(?:now|again))', '(?:is |are )?(?:lifted|allowed|unfrozen)', 'freeze is over', '可以(?=[^，。]{1,20}了)', 解除, 解禁, 解封]
  # A go-ahead that is only asked for, with or without a question mark.
  seeking_leave:
    - '<clause_start>(?:is|are|r|am|was|were|did|does|do|has|have|can|could|should|shall|will|would|may|who|what|which|where|why|how)'
    - 'confirm|check|verify|wonder\w{0,3}|know|tell (?:me|us)|need|waiting|pending'
    - '确认一?下|问一?下|请问|[么吧]$'
  reservation: [not, '\w{2,6}n''t', never, nobody, 'if', once, when, after, until, unless, before, only, but, except, maybe, probably, might, 'should be', think, whether, 'ask\w{0,3}', unsure, tomorrow, later, 不, 别, 没, 吗, 如果, 等, 再, 才, 只, 但, 除了]
  forbidding: ['do not', 'don''?t', never, '(?:must|should)(?: not|n''t)', 'let''s not', nobody, 'no one', avoid, 'hold off', 千万, '先?别', '先?不要', 禁止, 严禁, '不[许准能得]', 请勿, 先不]
  clause_end: ['[,;.!?](?: |$)', until, unless, before, without, while, because, '[，。；！？]']
  acting: ['(?:restart|reboot|bounc|deploy|redeploy|releas|scal|revert|drain|flush|delet|promot)\w{0,4}', '(?:roll|fail)\w{0,3}', 'failovers?', 'rollbacks?', freeze, now, yet, anything, everything, 重启, 回滚, 发布, 上线, 部署, 扩容, 缩容, 切换, 现在, 任何]
  # Said of an environment that is compared with the one in trouble.
  trying_elsewhere: ['repro\w{0,8}', 'too(?! many| much| slow| long| large| big| high| low)', also, 'as well', 'the same', 'compar\w{1,4}', 复现, 也, 对照]
  refers_back: ['^\W{0,3}(?:(?:btw|fyi|oh|and|note)\W{1,2})?(?:that|this|it|those|the above)(?:''?s| one| trace| is| was)', '^[\^(（]', '^(?:这个?|那个|这条|那条|上面)']

# The last part of a name that says it is a service's.
service_endings: [service, svc, api, server, app, worker, gateway, gw, db, cache, proxy, engine, store, consumer, producer, web, frontend, backend, queue, job, edge, center]
# A hyphenated word with one of these parts is English, not a name.
compound_parts: [up, ups, down, 'off', out, 'on', in, over, back, only, to, of, re, non, pre, un, co, mid, self, well, long, short, high, low, based, wide, like, ish, time, term, end, party, hand, case, looking, related, side, level, half, cross, x, id, one, two, by, per, the]

filler:
  - a an the that this these those it its there here is are was were be been being am do does did done doing have has had having
    i me my we us our you your he she him his her they them their someone somebody anyone anybody everyone any some
    what whats which who whose where when why how again please pls plz can could would will may might should shall just
    of for from to in on at by with about as into onto off up out over and or but so then than too also very really still
    s t d ll ve re m give gimme show tell send get got getting gets find pull fetch grab bring remind remember recall need want
    paste pasted pasting repaste post posted repost resend share shared reshare sent mention mentioned said say drop dropped gave
    given linked link put wrote flagged reported found saw seen see seeing talk talked talking discussed discussing look looked
    looking know knew thread channel chat earlier above ago back while far already exactly exact actual actually full whole complete
    entire id ids name names number value one ones thing stuff quick quickly sorry hey hi bot thanks thx lost forgot missed scroll
    scrolling mind kindly came come comes went go goes going kept keep keeps keeping hit hitting threw throw throws throwing thrown
    belongs belong related associated tied attached corresponding showed shows showing returned returning returns use used using
    running run runs ran called handy copy time more once like let lemme ok okay um uh hmm wait yo oh btw think happen happened
    example sample request call case side end message guys folks team all list every each both correct right corrected real
    whatever whichever damn bloody stupid weird odd strange interesting relevant specific particular same incident
    postmortem mortem retro writeup timeline notes doc handover summary record reference giving gives today tonight
    env environment service svc didn doesn don isn wasn hasn haven won not no scrolled past way somewhere finally called named valid counts repro reproduction together teh smth sth atm ppl people thats im after take took only well form capture set cite quote refer referring referred referenced supposed meant involved until till exact precise anyway
    u ya wat wut dig fish out shoot toss hand provide retrieve confirm repeat got gotten logged spotted noticed caught captured brought raised
  - 帮我 帮忙 给我 麻烦 请问 一下 一遍 一次 那个 这个 那条 这条 哪个 哪条 哪些 哪一 那次 这次 什么 多少 来着 刚才 刚刚 前面 上面 我们 你们 大家
    有没有 还记得 记得 告诉 提到 说过 对应 相关 完整 全部 所有 重新 出现 发生 那边 这边 一直 当时 具体 到底 看看 知道 一共 正确 接着 带上 复盘 出来 时候 请求 服务 接口 环境
    确认 提供 给出 这些 那些 咱们 自己 分别 究竟 为准 名字 名称 编号 最终 谢谢 劳驾 捏 咧 呗 嘞 哦 这回 甩 丢给 捋 返回 有效 应该 翻 上 也 要 能 号 能不能 可以 有人 是不是 群里 先前 一个 一条 一份 老是 总是 反复 不停 的话 就是
    的 了 是 吗 呢 吧 啊 呀 哈 嘛 啥 哪 那 这 个 条 台 我 你 他 她 它 谁 在 有 和 跟 把 被 再 请 给 发 贴 说 找 查 看 来 过 里 下 都 就 还 又 报 么 得 着 列 为 用 到 从 叫 没
