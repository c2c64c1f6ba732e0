# Words, in English and Chinese. Each entry is a regular expression, matched without regard to case;
# an entry with no Chinese in it matches whole words only.

# What people call each kind of identifier.
kinds:
  trace: ['(?<!stack )(?<!stack-)trace(?:[ _.-]?ids?|s|parent)?', tid, 'x-?ray(?: ids?)?', '(?:调用)?链路(?:追踪)?(?: ?id|号)?', 调用链, '(?:追踪|跟踪)(?: ?id|号|码)']
  span: ['(?:parent[ _.-]?)?spans?(?:[ _.-]?ids?)?', 'parent(?:[ _.-]?id)?']
  request: ['(?:request|req|correlation)[ _.-]?ids?', '请求 ?(?:id|号|编号)']
  commit: ['commits?(?: (?:id|hash|sha))?', 'shas?', 'git hash', 'rev(?:ision)?', '提交(?:号|记录| ?id)?']
  container: ['(?:containers?|docker|containerd)(?:[ _.-]?ids?)?', '容器(?: ?id)?']
  pod: ['pods?(?: names?)?']
  instance: ['instances?(?:[ _-]?ids?)?', ec2, 'vms?', 实例]
  host: ['host(?: ?name)?s?', '(?<=which )workers?', 'nodes?', 'machines?', 'servers?', 'box(?:es)?', 'brokers?', 'domains?', '主机名?', 机器, 节点, 服务器, 域名, '(?<=哪)台']
  address: ['ips?(?: address(?:es)?)?', 'address(?:es)?', 地址]
  error: ['(?:err(?:or)?|status|exit|http|response|return)[ _-]?codes?', 'errno', 'sqlstate', '(?<=what |hich )(?:error|exception|code|status)s?', '(?:错误|状态|返回|报错|异常|退出)(?:代?码)', '(?<=什么)(?:错误?|异常)']
  version: ['versions?', 'releases?', 'builds?', '(?:image )?tags?', '版本号?']
  cluster: ['clusters?', 集群]
  region: ['regions?', '(?:availability )?zones?', az, 可用区, 区域, 地域]
  environment: ['env(?:ironment)?s?', 环境]
  time_window: ['(?:time ?)?(?:window|range|frame|period)s?', 'time ?span', '时间(?:段|窗口?|范围|区间)', 时段, 几点到几点, 窗口]
  ticket: ['tickets?', jira, 'prs?', 'pull requests?', '工单号?']
  service: ['services?', svc, '服务(?!器)']
  other_id: ['(?:order|user|customer|tenant|account|job|session|message|transaction|txn|payment|deployment|event|task|build|device)[ _-]?(?:ids?|numbers?)', md5, 'checksum', etag, '(?:订单|流水|单)号', '(?:用户|订单|任务|租户) ?id']

environments:
  prod: ['prod(?:uction)?', prd, 生产, 线上, 现网, 正式环境]
  staging: [staging, stg, 'pre-?prod(?:uction)?', '预发布?', 预生产]
  test: [qa, uat, 'test(?:ing)? env(?:ironment)?', '(?<=on |in )test', '(?<=from )test', '(?<=env[=:])test', 测试环境]
  dev: [dev, development, 开发环境]
  canary: [canary, 灰度, 金丝雀]
  sandbox: [sandbox, 沙箱]

# Different words for one thing. A question matches a message through these, across languages.
symptoms:
  timeout: ['time[ds]?[ -]?outs?', 'timing out', 'deadline[ _]?exceeded', '\w{0,30}timeout(?:exception|error)', etimedout, '504s?', 超时]
  slow: ['slow(?:er|est|ly|ness)?', latency, 'lag(?:g(?:y|ing|ed)|s)?', sluggish, crawling, 'p9[59]', 'took (?:\d[\d.]{0,5} ?(?:s|ms|sec\w{0,4})|forever|ages|so long|too long)', 慢, 延迟, 耗时, 卡顿]
  stuck: [stuck, 'hang(?:s|ing)?', hung, 'frozen?', 'stall(?:s|ed|ing)?', '卡[住死]', 夯住]
  memory: ['oom(?:[ -]?kill(?:ed|s|er)?|ed|ing|s|''d)?', 'out ?of ?memory(?:error)?', memory, heap, 内存]
  cpu: [cpu, 'load average']
  disk: [disk, 'no space', enospc, 'diskpressure', 磁盘, 盘满]
  crash: ['crash(?:e[sd]|ing)?', 'crash[ -]?loop\w{0,10}', 'panic(?:s|ked|king)?', 'segfault\w{0,3}', 'restart(?:s|ed|ing)', 'die[sd]', dying, 'f[ae]ll(?:ing)? over', '崩溃?', '挂[了掉]', 宕机, 重启]
  null_pointer: ['npes?', 'null[ -]?(?:pointer|reference)\w{0,9}', 'nil pointer', nonetype, 空指针]
  denied: ['(?:access|permission)[ _]?denied\w{0,9}', denied, forbidden, 'unauthori[sz]ed', 'permissions?', '40[13]s?', 权限, 拒绝访问, 鉴权失败]
  refused: [refused, econnrefused, '连接被?拒绝?', 拒绝连接, 连不上]
  reset: ['conn(?:ection)? resets?', econnreset, 'broken pipe', '连接被?重置']
  throttled: ['throttl\w{1,12}', 'rate[ -]?limit\w{0,3}', 'too many requests', '429s?', 限流]
  lock: ['dead ?lock\w{0,3}', 'lock(?:s|ed|ing)?', 死锁, 锁等待, 锁表]
  packet_loss: ['packets?', 丢包]
  certificate: ['cert(?:ificate)?s?', tls, ssl, x509, handshake, 证书, 握手]
  dns: [dns, nxdomain, 'no such host', 'unknownhost\w{0,9}', 域名解析]
  pool: ['(?:connection )?pool', 连接池, 线程池]
  backlog: [backlog, 'backed up', 'piling up', 积压, 堆积]
  duplicate: ['duplicate[sd]?', 'double[ -]?charg\w{1,3}', 重复]
  server_error: ['5xx', '50[0-4](?:s|ing|''d|ed)?', 'bad gateway', 'internal server error', unavailable]
  not_found: ['404s?', 'not ?found', 找不到]
  evicted: ['evict\w{0,4}', 驱逐]
subjects:
  database: ['databases?', 'dbs?', mysql, 'postgres(?:ql)?', sql, 数据库]
  cache: ['cach(?:es?|ing)', redis, memcached, 缓存]
  queue: ['queues?', kafka, rabbitmq, mq, 队列]
  gateway: ['gateway', gw, 网关]
  primary: [primary, master, leader, 主库, 主节点]
  replica: ['replicas?', standby, secondary, follower, 从库, 备库, 从节点]
  payment: ['pay(?:ments?)?', 支付, 付款]
  order: ['orders?', 订单, 下单]
  checkout: [checkout, 结算, 结账]
  cart: ['carts?', basket, 购物车]
  inventory: [inventory, stock, 库存]
  login: ['log-?ins?', 'sign-?in', 'auth(?:entication)?', 登录, 认证]
  search: [search, 搜索]
  refund: ['refunds?', 退款]
  coupon: ['coupons?', 优惠券]
  shipping: [shipping, logistics, 物流, 配送]
  notification: ['notif(?:y|ications?)', 通知, 推送]
  billing: [billing, 计费, 账单]
  risk: [risk, fraud, 风控]
  recommendation: ['recommend\w{0,6}', 推荐]
# These prefer one identifier to another, and never rule one out.
qualities:
  failing: ['fail\w{0,4}', 'errors?', 'error(?:ed|ing)', 'exceptions?', bad, 'broken?', 'unhealthy', faulty, 'problem\w{0,4}', 'issues?', 'trouble', 'affected', 'misbehaving', 'acting up', 'blew up', 报错, 出错, 失败, 异常, 错误, 故障, '(?:有|出)?问题']
  healthy: [fine, 'ok(?:ay)?', healthy, good, normal, 'success\w{0,3}', succeeded, 'work(?:s|ed|ing)', unaffected, baseline, 'for comparison', 正常, 没问题, 没事, 健康, 成功, 好的]
  former: ['before(?: that)?', 'previous(?:ly)?', prior, 'old(?:er)?', 'used to', 'was on', 'from(?=\?)', 之前, 以前, 原来, '上一?个?版本?', 旧, '老的?']
  current: [now, 'current(?:ly)?', 'new(?:er)?', 现在, 当前, 目前, 新]
  aside: [unrelated, 'not related', planned, scheduled, 'yesterday', 'last week', 无关, 计划, 昨天]
  rollback: ['roll(?:ed|ing)? ?back', 'revert\w{0,3}', 回滚, 回退]
  deploy: ['deploy\w{0,4}', 'shipped', 'released', 'roll(?:ed)? ?out', 'went out', 发布, 上线, 部署, 发版]

negation: [not, 'no', never, without, 'non', '\w{2,6}n''t', except, 'other than', besides, 'instead of', 'rather than', 不是, '(?<!有)没有?(?!问题|事)', 除了, 并非]

stances:
  pin: ['^pin(?: this)?(?=:)', 'pin (?:this|that)', 'for the record', '^remember(?: that|:)', '^(?:note|important)(?=:)', 记住, 置顶, 记一下]
  prohibition:
    - '(?<!\bi )(?<!\bwe )(?<!they )(?<!you )(?:do not|don''?t|never|must not|mustn''t|should not|shouldn''t|let''s not|(?:nobody|no one)(?: should| is to)?|avoid|hold off(?: on)?|refrain from) (?:(?:ever|just|anyone|try to) )?(?:touch|restart|reboot|fail(?:ing)?[ -]?over|roll|revert|deploy|redeploy|scal|delet|drop|flush|kill|drain|merg|push|run|rerun|re-run|chang|restor|promot|purg|truncat|retry|bounc|disabl|enabl|stop|clear|terminat|switch|evict|apply|upgrad|replay|rotat|remov|resiz|increas|rais|turn|shut|migrat|ship|releas)\w{0,4}'
    - '(?:we|you) (?:must not|mustn''t|should not|shouldn''t|cannot|can''t) (?:touch|restart|fail ?over|roll ?back|deploy|scale|delete|flush)'
    - 'no (?:more )?(?:restarts|deploys|deployments|rollbacks|failovers?|changes|merges) (?:until|without|please|pls|while|for now)'
    - '(?:deploy|change|code) freeze'
    - 'hands off'
    - '(?:(?<!要)不要|(?<![特分区个级类识差])别|禁止|严禁|不许|不准|(?<!能)不能|请勿|不得|先不)[^，。,.!！?？\n]{0,12}?(?:重启|回滚|切|发布|发版|上线|部署|扩容|缩容|删|清|动|碰|改|执行|操作|合并|杀|停|重试)'
  ruled_out:
    - 'rul(?:ed?|es|ing) (?:\S{1,30} ){0,3}out'
    - '(?:it''?s|it is|this is|definitely|so) not (?:(?:the|an?) (?!(?:problem|big|good|great|bad|first|same|only|end|best|time)\b)\w{1,40}|\w{1,30}-\w{1,30}|dns|cpu|memory|network|disk|gc|load|traffic|capacity|tls|redis|kafka|mysql|postgres)'
    - '(?:not|isn''t|wasn''t) (?:the|our) (?:root )?(?:cause|problem|culprit|issue)'
    - 'it (?:isn''t|wasn''t) (?:the|a|an)'
    - 'red herring'
    - 'nothing to do with'
    - 排除
    - '(?<!是)不是[^，。,.\n]{1,20}?(?:问题|原因|导致|引起|的锅)'
    - '[跟和与][^，。,.\n]{1,20}?(?:无关|没有?关系)'
  # Each must be about an identifier: "the price is wrong, trace …" corrects nothing.
  correction:
    - '(?:wrong|incorrect) (?:trace ?)?(?:ids?|one|trace|pod|host|node|link|paste|tab|window|version|commit|sha|instance|ip|cluster)'
    - '(?:that|it|id|one|trace|pod|host|commit|version|above|earlier|gave|posted|pasted|sent|\w{0,64}\d\w{0,64}`?)(?: is| was|''s) (?:wrong|incorrect|a mistake|a typo|stale)'
    - 'correction'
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
    - '(?:贴|发|搞|弄|说|看|拿|复制|抄|给|打)错'
    - '[更纠订]正'
    - '(?:正确|对)的 ?(?:id|trace\w{0,3})? ?(?:是|应该)'
    - '应该是(?:这个)?[ :：`]{0,3}(?=[a-z.-]{0,40}\d[\w.-]{4})'
    - '(?:^|那个|这个|那条|上面的?|刚才的?|id ?|trace ?)(?:不对(?!劲)|忽略|是错的|错了)'
    - 作废
    - '忽略(?:上面|刚才|那)'
    - '以.{1,60}?为准'
    - 才对
  decision: ['decided', 'decision', 'let''s', 'going to', 'rolling back', 'rolled back', 'root cause', 'mitigat\w{1,4}', 'workaround', 'temporar\w{1,3}', 决定, 回滚, 根因, 临时, 止血, 扩容]
  alert: ['\[firing(?::\d{1,5})?\]', '^\W{0,4}(?:firing|alarm|alert|critical|triggered)(?= ?[:\]])', 'alertname', '\[(?:triggered|alerting|alert|alarm|critical|p[0-2])[^\]\n]{0,40}\]', '[\[【][^\]】\n]{0,8}[告报]警[^\]】\n]{0,8}[\]】]', '^[告报]警[:：]']
  resolved: ['\[(?:resolved|recovered|ok)[^\]\n]{0,40}\]', '^\W{0,4}(?:resolved|recovered|ok)(?=:)', '[\[【][^\]】\n]{0,8}恢复[^\]】\n]{0,8}[\]】]']

cues:
  # A guess or a condition takes no stance.
  hedge: [maybe, 'if', unless, whether, '(?:can''t|cannot|not|haven''t|hasn''t)(?: yet| been)? rul\w{1,3}', '(?:to|let''s|should) rule', 如果, 也许, '(?:不|不能|还没|无法|没法)排除']
  question: ['^(?:what|which|why|who|how|where|should|shall|can|could|is|are|did|does)', 吗, 是不是, 要不要]
  alarming: ['sev ?[0-2]', 'p[01]', outage, down, incident, 'customers?', impact, urgent, 'spik\w{1,3}', 紧急, 影响, 事故, 不可用]
  pleasantry: ['thanks?(?: you)?', thx, ty, 'ok(?:ay)?', k, cool, great, nice, 'got it', 'on it', 'will do', sure, 'ye[sp]', yeah, lol, hi, hello, hey, morning, np, ack, brb, all, team, '\+1', 收到, '好的?', 谢谢, 感谢, 多谢, '辛苦了?', '嗯+', '哈+', 了解, 明白, 大家]
  # Comes just before a value that is being withdrawn, or just after it.
  withdrawn_before: ['(?:not|ignore|disregard|scratch|forget|instead of|rather than)\W{0,3}(?:(?:the|that|trace|pod|id) ){0,2}\W?$', '(?:不是|忽略|别看)\W{0,3}$']
  withdrawn_after: ['^\W{0,3}(?:is|was) (?:the |a )?(?:wrong|incorrect|typo|mistake|stale)', '^\W{0,3}(?:这个|那个)?(?:是错的|不对|作废|.错了)']
  # Takes back an identifier, though no other is offered.
  withdrawal: ['wrong (?:id|one|paste|trace\w{0,3}|pod|host|commit|version)', '(?:scratch|ignore|disregard|forget) (?:that|this|my|the)(?: [\w-]{1,30}){0,2} (?:id|one|paste|trace\w{0,3}|pod|host|commit|version)', '(?:id|trace\w{0,3}) (?:\w{1,10} ){0,3}(?:is|was) wrong', '(?:贴|复制)错', 作废, '(?:id|trace|链路).{0,6}(?:错了|不对|忽略)']
  changed_from: ['from\W{0,2}$', 'was\W{0,2}$', '从\W{0,2}$']
  changed_to: ['to\W{0,2}$', '[到至成]了?\W{0,2}$']
  refers_back: ['^\W{0,3}(?:that|this|it|those|the above)(?:''s| one| trace| is| was)', '^(?:这个?|那个|这条|那条|上面)']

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
    postmortem mortem retro writeup timeline notes doc vendor handover summary record reference giving gives today tonight
  - 帮我 帮忙 给我 麻烦 请问 一下 一遍 一次 那个 这个 那条 这条 哪个 哪条 哪些 哪一 那次 这次 什么 多少 来着 刚才 刚刚 前面 上面 我们 你们 大家
    有没有 还记得 记得 告诉 提到 说过 对应 相关 完整 全部 所有 重新 出现 发生 那边 这边 一直 当时 具体 到底 看看 知道 一共 正确 接着 带上 复盘 出来 时候 请求 服务 接口 环境
    的 了 是 吗 呢 吧 啊 呀 哈 嘛 啥 哪 那 这 个 条 台 我 你 他 她 它 谁 在 有 和 跟 把 被 再 请 给 发 贴 说 找 查 看 来 过 里 下 都 就 还 又 报 么 得 着 列 为 用 到 从
