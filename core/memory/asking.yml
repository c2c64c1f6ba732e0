# The parts that a question about an identifier is built from. Entries are read as in vocabulary.yml.
# `<>` stands where the kind was named.

# In a question these name a kind. Beside a value they would be too weak a label.
loose_kinds:
  error: ['(?<!new )(?<!our )(?<!my )(?<!source )(?<!in the )(?<!in )(?<!qr )codes?(?! path| change| review| freeze| owner| is (?!it|the|that|\S+ \w+ing))', '(?<=the )exception', 'exception (?:class|name|type)', 'errs?', 'what(?= (?:\w+ )?(?:did|does|is|was) .{1,40}(?:return|throw|respond|complain|fail\w{0,3} with))', '(?<=返回)了?(?:什么|啥)', '(?<=返回的是)(?:什么|啥)', '(?<=the )error(?= (?:that|from|on|for|in|we|again)\b|\W*$)', '(?<=[么啥个的])(?:码|code)', '(?:应答|响应|业务|结果|拒绝|失败)码', 'err(?:or)? ?(?:numbers?|no|num|ids?|names?|strings?|messages?)', '(?<=[么啥])报?错', '(?<=的)(?:报错|异常)(?=是[什啥多])']
  commit: ['hash(?:es)?', '哈希值?']
  host: ['(?<!ip )address(?:es)?', '(?<!ip )(?<!ip)(?<!文档)(?<!会议)(?<!面板)(?<!平台)地址']
  version: ['what(?=(?:''?s| is| was) (?:deployed|live|running)| did we (?:ship|release|deploy)| (?:were|are) we (?:on|running))', '(?<=[升滚退]到)了?多少', 'what(?= .{1,40}(?:bump|upgrad|downgrad|roll\w{0,2} back|revert)\w{0,3} (?:to|from))', ver, vers, 几点几, '(?<=which )image', '镜像(?= ?是)']
  time_window: ['(?<=what )times', '(?:from )?when (?:to|until|till) when', 'start and end(?: times?)?', 起止时间, '从?什么时候到什么时候']
  trace: ['(?<=which )request', 'tr(?:ce|ae|cae|aec|ac|acce|aace)s?', 't(?:a|ar)ces?', 'trace ?di']

frames:
  # Asks for the thing that follows it.
  wh: ['how many', 'what(?:''?s|''?re)?', 'wat', 'wut', which, 'where(?:''?s)?', 'who(?= (?:posted|pasted|shared|sent|gave))']
  request: [give, gimme, show, send, 're-?(?:post|past|send|shar|link|surfac|stat|print)(?:e|ing)?', '(?:giv|send|past|post|shar|list|repeat|find|grabb|pull|digg)ing(?: me| us| up| out)?(?=.*\?)', paste, post, share, list, 'remind (?:me|us)(?: of| about)?', 'tell (?:me|us)', 'pull(?: up| out)?', '(?:dig|fish|spit|read|call|look) (?:up|out|back)', 'bring (?:up|back)', find, fetch, grab, get, need, want, 'would (?:like|need|love|appreciate)', '(?:ask|trouble|bother)(?: you)? for', appreciate, 'keep (?:losing|forgetting)', 'let me (?:see|have)', 'lemme (?:see|get|have)', bump, 'dropping(?=.*here)', 'help (?:me|us)(?: to)?', see, 'check(?= (?:what|which))', require, '(?<=''d )like', '(?:look|search|hunt)(?:ing)? for', 'search', '(?<=m )after', repeat, recall, remember, retrieve, provide, confirm, quote, print, copy, 'hand', 'pass', 'throw', 'toss', 'shoot', 'hit me with', 'point (?:me|us) (?:to|at)', 'lost(?: track of)?', 'forgot', 'missed', 'have', 'got', 'is there', 'was there', expand, complete, drop, link, recap, enumerate, collect, gather, dump, 'round up']
  # Asks whether one was given.
  existence: ['any', '(?:did|has|have) \S+ (?:ever |already )?(?:post|past|shar|sen[dt]|g[ia]ve|mention|captur|drop|link|get|got|record|note|say|have)\w{0,3}', '(?:is|was|are|were) there']
  # What may stand before a request without turning it into a statement.
  lead_in: ['(?:can|could|would|will|may) (?:you|u|ya|someone|somebody|anyone|anybody|i|we)', '(?:do|does|did) (?:you|u|we|anyone|anybody|someone)', 'any(?:one|body)', 'any (?:chance|idea)', 'where can i', 'can(?:''?t|not)', 'trying to', 'be able to', 'you', someone, 'i(?:''?[dm]| am)?', please, pls, plz, just, 'quick(?:ly)?', hey, hi, yo, ok, okay, so, and, also, now, then, sorry, wait, bot, still, kindly, btw, 'um+', 'uh+', 'hm+', actually, right, 'happen to', mind, know, me, 'on', in, for, from, to, at, 'can', 'could']
  polite: [please, pls, plz, 'again\W*$']
  # Between the asking word and the kind, these mean that something else is asked for: "the status of the pod".
  detour: ['(?<!\bid )(?<!ids )(?<!name )(?<!names )(?<!list )(?<!hich )(?<!all )(?<!\bme )(?<!link )(?<!second )(?<!next )(?<!2nd )(?<!rest )(?<!number )(?<!\bout )(?<!both )(?<!first )(?<!earliest )(?<!last )(?<!latest )(?<!one )(?<!any )(?<!each )(?<!value )(?<!-)(?:of|with|on|in|for|to|at|from|into|inside)(?!-)', 'if', 'caus\w{1,3}', 'do(?:es)? (?:the|this|that)']
  # The kind is only part of a longer noun.
  compound: ['<> (?:ui|view(?:er)?|explorer|search|store|backend|sampling|retention|limits?|count|status|health|size|pool|notes?|bump|policy|autoscaler|logs?|metrics|dashboard|graphs?|owner|restarts|pipeline|process|cadence|schedule|plan|history|format|headers?|propagation|quota|capacity|type)(?! (?:is|was) (?:it|that))', '<> ?(?:平台|系统|页面|面板|采样|保留|日志|监控|状态|数量|规格|配置|权限|负责人|计划|排期|格式|文档)']
  # Asks for an investigation, and not for something already said.
  new_work: ['(?:is|was|''s) the root cause', 'culprit(?! (?:commit|sha|pod|host|node|version|trace|build|release))', '(?:is|''s) causing', 'wrong with', '(?:since|between) \d{1,2}:\d\d', 'to blame', 'what (?:broke|changed|is wrong|went wrong)', '^\W*(?:please |can you |could you )?(?:diagnose|investigate)', '(?<!i )mean(?:ing)?(?=\W*$)', 'a (?:new|fresh)', another, '根因是', '是根因', 根本原因, '[什啥]么?(?:意思|情况|状态|原因)', '[有出]了?[什啥]么?问题', 怎么样, 怎么办, '(?:排查|诊断)一?下', '谁[在来能去]', '谁有权']
  # Asks for a judgement or an action.
  deliberation: ['(?<!i )should', shall, '(?:do|would) (?:we|i|you) (?:need|want|think|use|prefer|like|recommend)', 'are you', '你[用在]', '(?:can|could|will) we (?!get|have)\w+', '(?:going|want|need) to (?!see|know)\w+', doing, 'next(?! to|-to)', 要不要, 该不该, 应该, 是不是, 打算, 准备, 下次, 下个]
  # "Anyone have a trace?" hopes for a new one.
  hoping: ['any(?:one|body)', 'some(?:one|body)', 'an? (?:\S+ )?trace', 谁有, 有人, 谁能]
  # Shows that a value is wanted, wherever it stands.
  wanted: ['(?:what|which)(?: one)?(?:''s| was| is) (?:it|that|the (?:id|name|value|number|code))', ', (?:the|which|what) <>\?', '(?:need|want|give me|send me|gimme) (?:the|that|its|his|her|their) (?:\S+ ){0,3}<>', 'which one', '哪一?[个条台]', 是多少]
  # Wants the one that stands, of several for the same thing.
  standing: [right, 'correct(?:ed)?', real, 'actual(?:ly)?', really, valid, updated, fresh, '(?:should|do) (?:i|we) (?:use|cite|look)', 正确, 为准, 到底, 真正, 更正, '该[看用]', 对的那]
  # Tells of a whole class, or of a choice among one.
  one_of: ['(?:one|which|any) of (?:the|those|these)', '(?:out of|among) (?:the|those|these)']
  bare_request: ['\?$', ？, again, earlier, 刚才, 之前, 上面, '再[发贴给说来][一我下]']
  comparison: ['compar(?:e|ing|ison(?: of| between)?)', '(?:what(?:''s| is| are)? )?(?:the )?diff(?:erences?|erent|ers?)?(?: between| about)?', 'side by side', '[对比]比', 比较, '比一?下', '有?(?:什么|啥)?(?:区别|不同|差异|差别)']
  asks_to_compare: ['^(?:(?:can|could) you |please |pls )?(?:compare|diff) ', '^(?:what|how).*\?$', '^(?:帮我|麻烦|请)?(?:对比|比较|比一?下)', '(?:什么|啥)(?:区别|不同|差异|差别)']
  pair: ['(?<!last )(?<!first )two', both, them, '(?<![前后])[两2][个条]', 它们, 俩]
  against: [and, with, to, 'vs\.?', versus, against, 'from(?= the| [0-9a-f]{6})', '[和跟与]']
  completion: [full, whole, '(?:the )?rest', 'complete', expand, entire, 'finish', 'long (?:form|version|one)', '(?:starts?|starting|begins?|beginning|ends?|ending) (?:with|in)', 'something', '补[全齐完]', 完整, '[开打]头', 结尾, 全的, 后面是, 全称]
  # A question that starts so is about a fact, and not for a value.
  yes_or_no: ['^\W*(?:(?:so|and|but|ok|btw|also) )?(?:is|are|was|were|does|did|has|will|should|why|how(?! about)|when|who|whose|\w{2,6}n''t|(?:do|have|can|could|would) (?:we|they))']
  # With one of these, a sentence says something about the thing and does not ask for it.
  statement:
    - '<>(?: id)?(?:''s)? (?:\w+ly |also |just )?(?:is|are|was|were|isn|wasn|has|have|had|will|can|shows?|says?|went|came|got|still|yet|too|looks?|seems?|keeps?|needs?|does|did|\w+ed\W*$)'
    - '^[^\w<]*(?:(?:ok|so|and|but|also|yeah|yes|yep|well|btw|fyi)\W+)?(?:i|we|they|he|she|you|it|its|there|here|new|same|nice|good|great|no|not|thanks?|thx|that''?s|th(?:is|at) (?:is|was)|got|found|saw|see)'
    - '^[^<]*\b(?:is|are|was|were|has|have|had|will)\b[^<]*<>'
    - '^[^\w<]*\w+(?:ing|ed) (?:the|that|this|a|an|my|all|those|it)'
  # Or tells someone to do something to it.
  action:
    - '^[^\w<]*(?:(?:can|could|will|would) (?:you|we|someone|somebody|anyone) |please |pls )*(?:restart|kill|delete|drain|check|scale|revert|roll|try|bounce|cordon|stop|use|ignore|keep|leave|watch|take|put|add|open|note|let|don)(?:ing|ed|ping|ting|''?[st])? (?:the|that|this|those|an?|all|it|my|me|us|back|out|on)'
    - '^[^\w<]*(?:restart|kill|delete|drain|check|bounce|cordon|stop)(?:ing)? <>'
  # Further on in the clause, these too make a statement, unless it ends in a question mark.
  later_verb: [is, are, was, were, has, will, 'looks?', 'seems?', 'shows?', still, yet, too]
  questioned: ['(?:wh(?:ich|at)|wat|wut) (?:(?!is |was |are |were |does |did |do |an? |about |happened |the )[\w''.-]+ ){0,3}<>', 'which of (?:\S+ ){1,3}<>', '(?:哪[一几]?[个台条些次]?|什么|啥) ?<>']
  musing: ['no (?:idea|clue)', 'not sure', wonder, wondering, 'don''?t know', dunno, depends, 'see', 'check(?:ing)?', '(?:figure|find|work)\w{0,3} out', 'matters?', 'know']
  asked_after: ['(?:what|which|where)(?: one)?(?: was| is|''?s| were| are) (?:it|that|they|those|the (?:id|name|value))', '(?:is|was) (?:\w+ )?(?:what|which)(?: one)?(?=\W*$| again| exactly)', 'which one\W*$', '^ (?:was|is|were)\W*$(?<=[?.…])', '(?:repeat|re-?(?:post|paste|send|share)|paste|send|post|share|give|find|list|have|get|got|remind)(?: (?:me|us|it|that|them|again|here|please|pls)){0,3}\?\W*$', 'you (?:repeat|re-?(?:post|paste|send|share)|paste|send|post|share|give|find|list)(?: (?:me|us|it|that|them|again|here|please|pls)){0,3}\W*$']
  # Who it is put to, as opposed to whose identifier is wanted.
  addressee: ['^\W*(?:(?:hey|hi|cc) )?@\w++(?<!(?-i:[A-Z0-9]s))(?!''s| (?:had |just |also )?(?:\w+ed|sent|gave|had)\b| ?(?:刚才|之前|刚刚?|前面|最早|最后|上面)?(?:[发贴给说提报甩抓找][的过了]|提[供到]|[给贴发]出|分享|的|那))', '[,?？] ?(?:cc )?@\w+\W*$']
  conjunction: [and, plus, both, '[+&]', 和, 跟, 与, 以及, 还有, 、]
  # The kind was read from a question word, as in "what did it return?".
  open_question: [what, when, 几点, 多少]
  choosing: [which, 哪]
  exclaimed: ['what an?']
  when: ['^\W*(?:when|how long|(?:from |between |at )?what times?)(?= (?:was|were|did))', 什么时候, '几点(?!几)']
  # Asks for a value by who gave it, or by a label that only the thread knows.
  anything: ['what(?= (?:did|has) (?:@\w+|i) (?:just )?(?:paste|post|share|send|sent|drop|link|give))', '(?<=[贴发给][了的])(?:什么|啥)', '(?<=[贴发给]的是)(?:什么|啥)', 'which(?= \w)', 'who(?=(?:''?s| is| was) )', 'where(?= (?:is|was|does) )', 'what(?=(?:''?s| is| was) (?:the|our|that) \w| [\w-]+ (?:is|are|was|were|did|do)\b)', '是(?:多少|哪个|什么|啥)', 'what(?= [\w-]+ [\w-]+ (?:we|is|are|was|were|did)\b)']
  why: [为什么, 为啥, 为何, 怎么, 咋]
  for_me: ['(?:can|could) (?:you|i)', '(?:need|want|like|for) (?:the|that|all)', me, us, gimme, again, '^\W*(?:list|recap|pull|dig|expand|re-?post|re-?paste|re-?send|repeat|fetch|show|dump|grab)', please, pls, plz]
  reporting: [have, got, 'i(?= (?:get|find|drop|post|send|copy|pass|confirm))', missed]
  chinese: [哪, 什么, 啥, 多少, 几点, '是几', 来着, '呢\W{0,3}$', '[发贴给列找查说报补甩]一?[下遍次]', '[发给]我', '再[发贴给说]', '^要', '列[出举]', 汇总, 有没有, '有.{0,30}吗', 记得, 告诉我, 补全, 带上, 麻烦, 帮我, '^求', '我要']
  chinese_asks:
    - '(?:哪[一几]?[个台条些次]?|什么|啥)[^，。,]{0,6}<>(?! ?都| ?也)'
    - '<>[^，。,]{0,12}(?:[是叫有在][多啥什哪几]|几点|多少|哪[个条台些]|来着|是[？?]|有[吗没么]|没[有？?]?$|还[有在]吗|[发给贴]过[吗没]|找得到|能找到|[都也全]要)'
    - '<> ?(?:[iI][dD]|号|名字?)? ?呢'
    - '<>.{0,14}(?:[发贴给列找报补甩丢捞翻说理总](?:给?我|给?出|一?下|一[遍次份个]|出来|个)|列出|汇总|告诉我)'
    - '(?:[给发甩]我|请?(?:给出|提供|确认|列)|帮[我忙][找翻捞列查]|列[出举]|[发贴给列找报]一?下|再[发贴给]|告诉我|记得|^求|我想?要).{0,24}<>'
  chinese_telling: ['^我(?:来|去|先|在|看|查|等|再|这边|也|找|试|稍后|待会|一会|马上|正)', '没[什啥]', 不知道, '[什啥]么?[都也](?![^，。]{0,6}的)', '<> ?(?:在哪里?[看查找]|怎么[看查找])']
  # Asks how it is, or what became of it.
  chinese_state: ['<>[^，。,]{0,8}(?:够不够|了[吗没么]|[好行对够稳]吗|正常吗)', '(?:重启|回滚|删|杀|扩容|摘|下线|切)[^，。,]{0,6}<> ?[吗吧]']
  chinese_statement: ['够不够', '<>.{0,12}[了着][。！!]?$', '<> ?(?:也|又|已|没|不|太|很|挺|真|倒|先|别)', '^(?:先|别|请大家|大家|不要)']
  about_it: ['<>(?: id)? (?:is|are|was|were|has|looks?|seems?|keeps?)(?! (?:\w+ )?wh)', '^[^\w<]*(?:got|found|new|here|thanks?)']
  # A noun phrase and nothing more.
  chinese_bare: ['<>(?! ?[都也又已没不太很挺真倒先别看])[^，。了]{0,8}[。]?$']
  looking_back: [again, earlier, above, was, were, had, did, 'the', that, remind, '\w{3,12}ed', 来着, 刚才, 之前, 那个, 上面]
  past: [was, were, had, did, '\w{3,12}ed', 'belongs?', 来着, 刚才, 之前, 的是, 那]
  id: ['ids?', 'identifiers?', uuid]
  any_id: ['(?<=the )(?:[\w-]+ ){1,2}(?:example|sample)', '(?<=which )ones?', '(?:first|second|third|last|latest|newest|have|got) one', '(?<=第[一二三四五六1-6])[条个](?![一-鿿]{2})', '(?<=最[后新]一)条', '(?<=的)(?=呢)', 'repro(?= (?:from|on|in))', '(?<=the )(?:[\w''-]+ ){0,4}ones?', '(?<=''s )ones?', 'ids?', 'identifiers?', uuid, 'request(?= (?:that|which|was|timed|failed))', '(?<=哪)一?个(?![一-鿿]{2})', '(?<=哪)一?条', '那一?条', '那一?个(?= ?(?:呢|是|给|发|再|来着|多少|麻烦|帮|[,，?？]|$))', '一条(?=呢|是)']
  explain: [why, '(?:logs?|log lines|spans|errors) (?:for|of|in|from)(?= th[ai]. trace| [0-9a-f]{8})', 'how come', 'what (?:happened|went wrong|is going on|failed)', 'know about', 'tell me (?:more )?about', '(?<!an )open', explain, 'analy[sz]e', inspect, 'break down', 'walk (?:me |us )?through', '(?:look|dig|drill) (?:at|into)', 'what(?:''s| is| was) (?:in|wrong with|up with|the deal with)', 'details?', 'where did (?:the|all the) time go', 'what (?:took|made)', 为什么, 为啥, 为何, 怎么回事, 怎么这么, '发生了?[什啥]么?', '[什啥]么?情况', 打开, 分析, 展开, 详情, '慢在哪里?', '卡在哪里?']
  pronoun: ['the time', it, that, this, '这么', '那么', 它, 这个, 那个, 这条, 那条, 在哪]
  # What is asked about a trace, and so does not pick one.
  outcome: ['slow', 'the time', 'fail\w{0,3}', 'errors?', 'so long', 'take', 'took', 'time[ds]? ?out', 慢, 失败, 报错, 超时, 久]
  # Says why it is wanted, which describes nothing.
  purpose: ['in(?:to)? (?:jaeger|tempo|zipkin|grafana|kibana|datadog|honeycomb|skywalking)', 'full(?= list| set)', 'for (?:the|my|our|an?) (?:\w+ )?(?:ticket|post-?mortem|write-?up|timeline|notes|doc|vendor|handover|summary|record|rca|retro|report|review|audit\w{0,3})', '(?:so (?:that )?i can|i want to|i need to|i''m (?:writing|filing|filling)|to (?:put|paste|attach|send|add|include))[^,.?]{0,60}', '不分环境', '(?:写|提|填)(?:复盘|报告|工单|文档)[要用]{0,2}', '复盘[要用]{1,2}', 'any env\w{0,8}', '(?:in|of) th(?:is|e) (?:incident|outage|thread)', '(?:counting )?from the (?:top|start|beginning)(?<=\w)(?=\W*$)', '-wise', 'in (?:order|full)']

selectors:
  plural: ['(?:trace|id|pod|host|node|instance|version|code|commit|ip|vm|machine|cluster|server|broker|container|region|sha)s']
  every: ['how many', 'all(?! (?:this|that|of this))', 都要, 不分, list, every, 'each(?! other)', both, '(?<!latest )(?<!last )so far', enumerate, 所有, 全部, 哪些, '列[出举一下个]', 汇总, 哪几, '都[有给发列是]', 几条, 分别, 整理, 一共]
  before_last: ['(?:second|2nd|next|previous)[ -](?:to[ -])?(?:last|latest|most recent|newest)', 'last but one', penultimate, 'before (?:the )?(?:last|latest|that|most recent)(?: one)?', '倒数第[二2]', 上上]
  latest: ['last(?! night| week| month| known| good| stable| working| time| deploy| release)', latest, 'most recent(?:ly)?', newest, freshest, 'just(?= \w+ed| sent| now| came)', final, '(?:a )?(?:moment|minute|second|sec) ago', 最后, 最新, 最近, 刚刚, '刚(?=[发贴])', 最晚]
  mine: ['(?<!do )(?<!can )(?<!should )i(?= (?:\w+ ){0,2}?(?:paste|post|sen[td]\b(?! it)|shar|g[ai]ve|mention|drop|link|put|report|flag|found|said))', 'my(?: own)?(?= (?:\S+ ){0,2}(?:trace|one|id|pod|host|paste|link|commit|message))', mine, myself, '(?<=from )me', '(?<=by )me', '(?<![给帮发诉])我(?:自己|本人)?(?=(?:刚才|之前|刚刚?|最[早后]|最开始|一开始|前面|上面|先前|早先)?(?:[发贴给说提报][的过了]|的|那))']
  yours: ['your(?: report| card)?', '(?<=in |om |on )(?:the|that) (?:report|card)', 'you (?:showed|cited|found|reported)', '你的?报告', '报告[里中]']
  alerts: ['(?<=the )(?:alert|alarm|page)(?:ing)?', '[告报]警']
  other: ['the other(?= one| trace| id| pod| host| node| instance|\W*$)', '另一?外?[个条]']
  preceding: ['before(?= the (?!last|latest)(?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:前面|之前)(?=[的那])']
  following: ['after(?= the (?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:后面|之后)(?=[的那])']
  prefix: ['(?:start|begin)\w{0,4}(?: with)?(?= \W?[\w-]{0,12}\d)', '(?:start|begin)\w{0,4} with(?= \S)', prefix, '[开打]头', 前缀]
  suffix: ['end\w{0,3} (?:with|in)', 'ending(?= \w*\d)', suffix, 结尾, 尾号, 末尾]

ordinals:
  '1': ['(?:#|number |no\. ?|(?<=<> ))(?:1|one)(?![.:-])', 'start(?:ed)? with(?=\W*$)', 'kick\w{0,2} (?:\w+ ){0,3}off', '(?:start|open|beg[au]n)\w{0,2} (?:it|this|the thread)(?: all| thread)?', first, 1st, earliest, 'original(?:ly)?', initial, oldest, 'opening', 'at the (?:very )?(?:start|beginning|top)', '第[一1](?!次见|次遇|次碰|时间)', '前(?=[两三四五][个条])', 最早, 最开始, 一开始, 最初, 最先, '头一?[个条]', 最上面]
  '2': ['(?:#|number |no\. ?|(?<=<> ))(?:2|two)(?![.:]\d)', '(?<!\d )(?<!\d-)(?<!a )second', 2nd, '第[二2]']
  '3': ['(?:#|number |no\. ?|(?<=<> ))(?:3|three)(?![.:]\d)', 'third(?!.party)', 3rd, '第[三3](?!方)']
  '4': ['(?:#|number |no\. ?)(?:4|four)', fourth, 4th, '第[四4]']
  '5': ['(?:#|number |no\. ?)(?:5|five)', fifth, 5th, '第[五5]']
  '6': ['(?:#|number |no\. ?)6', sixth, 6th, '第[六6]']
  '7': ['(?:#|number |no\. ?)7', seventh, 7th, '第[七7]']
  '8': ['(?:#|number |no\. ?)8', eighth, 8th, '第[八8]']
  '9': ['(?:#|number |no\. ?)9', ninth, 9th, '第[九9]']
  '10': [tenth, 10th, '第(?:十|10)']

# "The last two".
counts:
  '2': ['(?<=last |irst |test |cent )(?:two|2)', '(?<!第)[两2][个条]']
  '3': ['(?<=last |irst |test |cent )(?:three|3)', '(?<!第)[三3][个条]']
  '4': ['(?<=last |irst |test |cent )(?:four|4)', '(?<!第)[四4][个条]']
  '5': ['(?<=last |irst |test |cent )(?:five|5)', '(?<!第)[五5][个条]']
