# What people ask about an incident. Regular expressions, in any case, with ASCII word edges. `<name>` stands for
# one of the parts. A service's name has been replaced by §.

parts:
  begin: '(?:^|[,.;:!，。] ?)<opening>'
  opening: '(?:(?:so|ok|okay|and|hey|but|hmm|well|then|please|pls)\b,? ?|那么?|所以|请问)*'
  end: '(?:[\s,.!?。]|\b(?:now|right now|rn|atm|yet|again|then|so far|here|please|pls|too)\b|[了吗呢吧啊呀么的]|没有?|现在)*$'
  it: '(?:it|this|that|things|everything|we|they|prod(?:uction)?|(?:the )?(?:§|service|site|app|system|issue|problem|incident|outage))'
  one: '(?:(?:the |our )?(?:§|db|database)|数据库)'
  well: '(?:ok(?:ay)?|fine|good|healthy|normal|alright|all right|stable|up|alive|green)'
  sign: '(?:errors?|error rates?|latency|latencies|p\d\d|[45](?:xx|0\d)s?|timeouts?|failures?|cpu|load|lag|memory|numbers|graphs|metrics)'
  measure: '(?:(?:error|failure|request) rates?|errors|5xx|latency|p\d\d|response times?|cpu|mem(?:ory)?|ram|heap|disk|traffic|[qr]ps|numbers)(?: (?:usage|use|level))?'
  指标: '(?:错误率|失败率|报错率|延迟|耗时|cpu|内存|磁盘|流量|qps|p\d\d|指标)(?:使用率|占用|用量|水位)?'
  remedy: '(?:roll(?:ing|ed)? ?(?:\S+ )?back|revert(?:ing)?|restart(?:ing)?|reboot(?:ing)?|bounc(?:e|ing)|scal(?:e|ing)|fail(?:ing)? ?over|drain(?:ing)?|rate.?limit(?:ing)?|throttl(?:e|ing))'
  处置: '(?:回滚|回退|重启|扩容|切换|切流|限流|降级)'
  change: '(?:deploy(?:ment)?s?|releases?|roll-?outs?|changes?|push(?:es)?)'
  changed: '(?:deploy(?:ed)?|released?|ship(?:ped)?|roll(?:ed)? out|(?:went|go|gone) (?:out|live)|changed?|push(?:ed)?)'
  变更: '(?:发布|发版|上线|部署|变更|改动|改过|改了)'

# Tried in this order.
topics:
  alerts:
    - '\b(?:which|what|how many|any|list|show)\b.{0,20}\b(?:alerts|alarms|(?<!the )(?<!that )alert)\b(?! (?:name|rule|id|url|link|was|did|said|say))'
    - '\b(?:is|are|has|have|did)\b.{0,12}\b(?:alerts?|alarms?)\b.{0,12}\b(?:still|firing|active|open|resolved?|clear(?:ed)?|gone|stop(?:ped)?|over)\b'
    - '\b(?:open|active|firing) (?:alerts|alarms)\b|\b(?:still|what''s|what is|anything) (?:firing|alerting|paging)\b'
    - '(?:哪些|什么|啥|多少|几[个条]|还有).{0,4}[告报]警|[告报]警.{0,4}(?:恢复|还[在有]|消|解除|停|没了)'
  trace:
    - '\b(?:an?|any|one|another|some|example|sample)\b(?: \S+)? (?:fail\w+|bad|slow|broken|error\w*|affected|example|sample) (?:trace|request)'
    - '\ban? trace(?: ?id)? (?:from|of|for) (?:an?|one|any)\b|\bone of the (?:fail\w+|bad|slow) traces'
    - '\b(?:example|sample) trace|\b(?:an?|any) trace(?: ?id)? (?:that|with|of|showing|where)\b.{0,24}\b(?:error|fail|slow|problem|timeout)'
    - '<begin>(?:(?:give|get|show|find|send) (?:me|us)|gimme|(?:i |we )?need) (?:an?|any|one) trace(?: ?id)?(?: (?:of|from|for) §)?<end>|(?:给我|来)一?[个条] ?(?:trace|链路|调用链)<end>'
    - '(?:一?[个条]|有没有).{0,4}(?:失败|报错|出错|异常|慢|超时).{0,5}(?:trace|链路|调用链)'
  growth:
    - '\bhow (?:fast|quickly|rapidly)\b.{0,30}\b(?:grow|fill|ris|climb|leak|increas|go)|\b(?:growth|fill|leak) rate|\brate of (?:growth|increase)'
    - '\b(?:when|how long|how soon|time|eta)\b.{0,30}(?:\b(?:full|fills?|runs? out|ooms?)\b(?! (?:trace|id|request|name|error))|\b100 ?%)'
    - '\bhow (?:long|much (?:time|room|space|headroom))\b.{0,12}\b(?:we have|we got|left)\b|\bstill (?:growing|filling|leaking)|\bhow much headroom\b'
    - '[撑顶扛用]多[久长]|(?:什么时候|啥时候|何时|几点|多久|多长时间).{0,4}(?:满|耗尽|用完|爆|oom)|(?:涨|增长|上升).{0,3}(?:多快|快不快|速度|速率)|还在(?:涨|增长)'
  # The whole of the message, so that "error rate now 40%" stays a statement.
  level:
    - '^<opening>(?:what(?:''s| is| are)|how (?:much|high is)|current) (?:the |our )?(?:current )?(?:§(?:''s)? )?<measure>(?: (?:on|of|for|in) §| is § using)?(?: at| like)?<end>'
    - '^<opening>(?:§ )?<measure>(?: (?:on|of|for|in) §)? (?:now|right now|rn|atm)<end>'
    - '^<opening>(?:现在|目前|当前|§|的| )*<指标> ?(?:现在|目前)?[是有到]?(?:多少|多高)<end>'
  duration:
    - '\bhow long\b.{0,30}\b(?:outage|incident|last(?:ed)?)\b|\bhow long (?:was|were|has|have|is) <it>(?: been)? (?:down|broken|failing|slow|degraded|out|affected)\b|\b(?:duration|downtime)\b<end>|\b(?:duration|length) of the (?:outage|incident)'
    - '\b(?:when|what time) (?:did|was|were) <it> (?:end|stop|recover|over|fixed|resolved?|(?:come |go )?back)'
    - '(?:持续|挂|影响|故障|中断|宕机?|不可用)了?有?多(?:久|长)|(?:故障|影响|中断|持续)的?(?:时长|时间(?:是多|有多))|(?:什么时候|啥时候|何时|几点)(?:恢复|结束|好)的'
  changes:
    - '\bwhat(?:''s| (?:was|has|got|did we|have we|been|just|recently))* <changed>(?: (?:to §|in §|on §|recently|today|lately|before (?:this|it \w+)))*<end>'
    - '\b(?:any|was there an?|were there|has there been an?|recent|latest) (?:\w+ )?<change>\b(?! (?:id|version|hash|sha|link|freeze|to the (?!§)))|\b(?:any|some)(?:one|body|thing) (?:\w+ )?<changed>\b|\bdid we (?:just )?<changed> (?:any|some)thing'
    - '\b(?:(?:is|was|could|might|can) (?:it|this|that)(?: be)?|why not|what about)(?: (?:related to|caused by|because of|due to|from))? (?:the|a|that)(?: \S+){0,2} <change><end>|\bdid the (?:\S+ )?<change> (?:cause|break|do)\b'
    - '(?:有|是不是|会不会|是否|是|[跟和与]).{0,8}<变更>.{0,8}(?:吗|没|么|导致|引起|造成|有关|的问题|的锅|\?)|(?:有没有|是不是|什么|啥|哪些).{0,4}<变更><end>|<变更>了?些?(?:什么|啥|哪些)(?:东西|内容)?<end>'
  action:
    - '\b(?:(?:shoul?d|shall|must) (?:we|i)|do (?:we|i) (?:need|have|want)(?: to| an?)?|worth(?: an?)?|time (?:to|for an?))(?: just| try| do an?)? <remedy>\b'
    - '\b(?:would|will) (?:an? |the )?<remedy>\b.{0,24}\b(?:help|fix|work)|<begin><remedy>(?: §| it)?\?'
    - '(?:要不要|该不该|需不需要|用不用|是不是[该要得]|是否[需应]?[要该]).{0,6}<处置>|(?:要|该|建议|用).{0,6}<处置>.{0,8}[吗么]|<处置>(?:能|会|可以).{0,6}[吗么]'
  health:
    - '<begin>(?:(?:is|are|does) )?<one>(?: (?:still|looks?|looking|seems?|doing|also))* (?:<well>|affected|impacted)<end>'
    - '<begin>how(?:''s| is| does) <one>(?: (?:doing|look(?:ing)?|holding up))?<end>|\b(?:anything|something) (?:wrong|off|odd) (?:with|in|on) <one><end>'
    - '<begin><one> ?(?:那边|现在|目前)?[还也]?(?:正常|有没有问题|[有没]问题|有异常|没事|好着|还好|健康|怎么?样|咋样|如何|[有受]到?影响)<end>'
  impact:
    - '\bblast.?radius|\b(?:who|what|which|how many|any\w*|are|is)\b.{0,24}\b(?:affected|impacted|hit|hurting)<end>|\bhow (?:bad|big|wide\w*|severe|serious) (?:is|was)\b'
    - '(?:\bwhat(?:''s| is| was) the (?:\w+ )?|<begin>(?:any )?(?:\w+ )?)(?:impact|scope|damage)(?: of (?:this|it|the \w+)| on \w+)?<end>'
    - '影响的?(?:范围|面)|影响[了到]*(?:哪些|谁|什么|多少|有?多大|大[吗不])|(?:谁|哪些\S{0,4}|用户|客户).{0,3}[受有被]到?影响|波及|多严重|严重吗'
  recovery:
    - '\b(?:recover(?:ing|ed|y)?|improv(?:ing|ed|ement)|better|worse|back to normal|out of the woods|stabili[sz](?:ed|ing)|calm(?:ed|ing) down)<end>'
    - '\b(?:did|has|is|does) (?:that|it|this|the fix|(?:the |my |our )?(?:§ )?<remedy>(?: \S+){0,2}) (?:work|help|fix|do|done|ma[kd]e|take|taken|ha[vd]e?)(?:ed|ing|n)?\b(?: (?:it|things|anything|the trick|(?:an?y? )?(?:difference|effect)))?<end>'
    - '<begin>(?:is|are|has|have) <it>(?: (?:all|been|looking))? (?:<well>|back(?: up)?|fixed|resolved|over|gone|stopped|mitigated)<end>'
    - '\bstill (?:\w+ )?(?:happening|ongoing|going on|broken|down|slow|failing|erroring|bad|high|elevated|timing out|<sign>)<end>'
    - '\b<sign> (?:\w+ )?(?:down|dropp\w+|fall\w+|stopp\w+|gone|back|normal|settl\w+)<end>|\bhow(?:''s| is| are| does| do) (?:<it>|(?:the )?<sign>)(?: (?:look(?:ing)?|doing|going))?<end>'
    - '(?:恢复|好转|缓解|正常|修好|生效|起作用|有效果?|有用|管用|稳定?|[降下]下?来|回落|好[点些]?)(?:正常)?(?:了|没有?|[吗么])+<end>|(?:有没有|是否|是不是)已?经?(?:恢复|好转|缓解|改善|效果|生效|好了)'
    - '还(?:在|有|是)?(?:报错|超时|慢|挂着?|失败|异常|问题|错误)<end>|(?:问题|故障|错误)还在|(?:现在|目前)(?:情况)?(?:怎么样|咋样|如何)'
  # The whole of the message, since a symptom before it is a new subject.
  summary:
    - '^<opening>(?:what|wtf|wth)(?: the \w+)?(?:''s| is| was)?(?: actually| exactly)? (?:going on|happening|happened|broken|wrong|went wrong|up|caus(?:ing|ed) (?:it|this|that)|the (?:root )?(?:cause|problem|issue|reason|verdict|diagnosis|conclusion|culprit))(?: (?:with|of) (?:it|this|§))?<end>'
    - '^<opening>(?:(?:root )?cause|wtf|why(?: (?:is|was) <it> (?:so )?(?:slow|down|failing|broken|happening))?|what did you find|(?:which|what) service (?:is|was)(?: it| at fault| to blame| broken| the \w+)|who(?:''s| is) (?:to blame|the culprit))<end>'
    - '^<opening>(?:这|现在|目前|到底|究竟|§ ?)*是?(?:(?:什么|啥)(?:情况|原因|问题)|(?:怎么|咋)(?:回事|了)|(?:根因|根本原因|原因|结论|问题)(?:到底)?[是在出]*(?:什么|啥|哪里?|哪儿|呢)|哪个服务的?(?:问题|锅|挂了|出问题)|谁的锅|为(?:什么|啥)会?(?:这么)?(?:挂|慢|报错|超时|这样)?)<end>'

# What a question about the present level may name, by symptom.
measures:
  errors: ['\b(?:error|fail|5xx)', '错|失败']
  latency: ['\b(?:latency|p\d\d|response time)', '延迟|耗时']
  memory: ['\b(?:mem|ram\b|heap)', '内存']
  cpu: ['\bcpu']
  disk: ['\bdisk', '磁盘']
  traffic: ['\b(?:traffic|[qr]ps|request rate)', '流量']

cues:
  # Of the summary's questions, those that still make sense once the incident is over.
  cause: ['\b(?:caus(?:e|ed)|culprit|blame|fault|reason|was|happened|went wrong|verdict|diagnosis|conclusion)\b', '根因|原因|结论|锅']
  # And those that ask about this very moment.
  present: ['\bbroken\b']
  # Asks, though it has neither a question's form nor its mark.
  request: ['<begin>(?:is|are|shoul?d|what|how|any\w*|give|gimme|show|get|find|list|(?:i|we) need|can you|check (?:if|whether)|example|sample|blast|impact|root cause|wtf|better)\b', '给我|来[一个条]|[看查]一?下|影响的?(?:范围|面)|咋了|怎么了|回事|[啥么]情况|多[久快大长少]|几点|多严重|(?:没有?|吧)$']
  # Wants the telemetry gone through afresh, whatever else it says.
  new_look: ['\b(?:take|have) (?:a|another) (?:\w+ )?look|\b(?:look|check|try|run it) again|\b(?:re-?run|investigate|diagnose|what broke)\b', '排查|诊断一?下|重新|再[看查跑]']
  why: ['\bwhy\b|\bcaus', '为什么|为啥|为何|原因']
  # With one of these, "still slow" or "恢复" is part of some other question, or asks for approval.
  not_yes_or_no: ['\b(?:why|what|which|who|where|when|how (?:to|do (?:i|we)|can|did)|should|would|will|last time|is (?:that|this) (?:ok|okay|fine|good|alright))\b', '为什么|为啥|什么|怎么(?!样)|如何恢复|谁|哪|上次']
  time: ['\d[:点]|\d ?(?:min|h\b|hours?|[ap]m|分|小时)|\b(?:yesterday|last (?:night|week|hour)|past hour|this morning|since(?! when))\b', '昨[天晚]|上周|小时|以来']
