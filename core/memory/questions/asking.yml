# The parts that a question about an identifier is built from. Entries are read as in vocabulary.yml.
# `<>` stands where the kind was named.

# In a question these name a kind. Beside a value they would be too weak a label.
loose_kinds:
  error: ['(?<!new )(?<!our )(?<!my )(?<!source )(?<!in the )(?<!in )(?<!qr )codes?(?! path| change| review| freeze| owner)', 'exception(?: class| name| type)?(?=\W*$| again)', '(?<=the )(?:error|exception)(?= (?:that|from|on|for|in|we|again)\b|\W*$)', 'errs?', 'what(?= (?:\w+ )?(?:did|does|is|was) .{1,40}(?:return|throw|respond|complain|fail\w{0,3} with))', '(?<=返回)[了的]?是?(?:什么|啥)', '(?<![代密号扫解编转源证维])码', 'err(?:or)? ?(?:numbers?|no|num|ids?|names?|strings?|messages?)', '(?<=[么啥])报?错', '(?<=的)(?:报错|异常)(?=是[什啥多])']
  commit: ['hash(?:es)?', '哈希值?']
  host: ['(?<!ip )address(?:es)?', '(?<!ip )(?<!ip)(?<!文档)(?<!会议)(?<!面板)(?<!平台)地址', 'fqdns?']
  version: ['what(?=(?:''?s| is| was) (?:deployed|live|running)| did we (?:ship|release|deploy)| (?:were|are) we (?:on|running))', '(?<=[升滚退]到)了?多少', 'what(?= .{1,40}(?:bump|upgrad|downgrad|roll\w{0,2} back|revert)\w{0,3} (?:to|from))', ver, vers, 几点几, '(?<=which )image', '镜像(?= ?是)', '(?<=[哪几那])一?版']
  time_window: ['(?<=what )times', '(?:from )?when (?:to|until|till) when', 'start and end(?: times?)?', 起止时间, '从?什么时候到什么时候']
  trace: ['(?<=which )request', 'tr(?:ce|ae|cae|aec|ac|acce|aace)s?', 't(?:a|ar)ces?', 'trace ?di']

frames:
  # The kind is only part of a longer noun.
  compound: ['<> (?:ui|console|view(?:er)?|explorer|search|store|backend|sampling|retention|limits?|count|status|health|size|pool|notes?|bump|policy|autoscaler|logs?|metrics|dashboard|graphs?|owner|restarts|pipeline|process|cadence|schedule|plan|history|format|headers?|propagation|quota|capacity|type)(?! (?:is|was) (?:it|that))', '<> ?(?:平台|系统|页面|面板|采样|保留|日志|监控|状态|数量|规格|配置|权限|负责人|计划|排期|格式|文档)']
  # Asks for an investigation, and not for something already said.
  new_work: ['(?:is|was|''s) the root cause', 'culprit(?! (?:commit|sha|pod|host|node|version|trace|build|release))', '(?:is|''s) causing', 'wrong with', '(?:since|between) \d{1,2}:\d\d', 'to blame', 'what (?:broke|changed|is wrong|went wrong)', '^\W*(?:please |can you |could you )?(?:diagnose|investigate)', '(?<!i )mean(?:ing)?(?=\W*$)', 'a (?:new|fresh)', another, '根因是', '是根因', 根本原因, '[什啥]么?(?:意思|情况|状态|原因)', '[有出]了?[什啥]么?问题', 怎么样, 怎么办, '(?:排查|诊断)一?下', '谁[在来能去]', '谁有权']
  # Wants the one that stands, of several for the same thing.
  standing: [right, 'correct(?:ed)?', real, 'actual(?:ly)?', really, valid, updated, fresh, '(?:should|do) (?:i|we) (?:use|cite|look)', 正确, 为准, 到底, 真正, 更正, '该[看用]', 对的那, 'counts?', 'stands?', final, finally, 'supposed', 有效, '[能可]用', 最终, 应该是]
  # Tells of a whole class, or of a choice among one.
  one_of: ['(?:one|which|any) of (?:the|those|these)', 'which (?:one )?(?:is|was)', '^of', '(?:out of|among) (?:the|those|these)']
  comparison: ['compar(?:e|ing|ison(?: of| between)?)', '(?:what(?:''s| is| are)? )?(?:the )?diff(?:erences?|erent|ers?)?(?: between| about)?', 'side by side', '[对比]比', 比较, '比一?下', '有?(?:什么|啥)?(?:区别|不同|差异|差别)']
  asks_to_compare: ['^(?:(?:can|could) you |please |pls )?(?:compare|diff) ', '^(?:what|how).*\?$', '^(?:帮我|麻烦|请)?(?:对比|比较|比一?下)', '(?:什么|啥)(?:区别|不同|差异|差别)']
  pair: ['(?<!last )(?<!first )two', both, them, '(?<![前后])[两2][个条]', 它们, 俩]
  against: [and, with, to, 'vs\.?', versus, against, 'from(?= the| [0-9a-f]{6})', '[和跟与]']
  completion: [full, whole, '(?:the )?rest', 'complete', expand, entire, 'finish', 'long (?:form|version|one)', '(?:starts?|starting|begins?|beginning|ends?|ending) (?:with|in)', 'something', '补[全齐完]', 完整, '[开打]头', 结尾, 全的, 后面是, 全称]
  questioned: ['(?:wh(?:ich|at)|wat|wut) (?:(?!is |was |are |were |does |did |do |an? |about |happened |the |that |this )[\w''.-]+ ){0,3}<>', 'which of (?:\S+ ){1,3}<>', '(?:哪[一几]?[个台条些次]?|什么|啥) ?<>']
  # Who it is put to, as opposed to whose identifier is wanted.
  addressee: ['^\W*(?:(?:hey|hi|cc) )?@\w++(?<!(?-i:[A-Z0-9]s))(?!''s| (?:had |just |also )?(?:\w+ed|sent|gave|had)\b| ?(?:刚才|之前|刚刚?|前面|最早|最后|上面)?(?:[一-鿿]{1,3}的|[发贴给说提报甩抓找丢][过了]|提[供到]|[给贴发]出|分享|的|那))', '[,?？] ?(?:cc )?@\w+\W*$']
  conjunction: [and, plus, both, '[+&]', 和, 跟, 与, 以及, 还有, 、]
  when: ['^\W*(?:when|how long|(?:from |between |at )?what times?)(?= (?:was|were|did))', 什么时候, '几点(?!几)']
  past: [was, were, had, did, '\w{3,12}ed', 'belongs?', 来着, 刚才, 之前, 的是, 那]
  # Chinese counts traces, and little else, with these.
  measure_of_traces: [条, 笔, 串]
  # Says or asks how the thing is, and not which it is.
  about_it:
    - '^(?!.*(?:\?|\bwh|\bw[au]t\b|\bneed|\bgive|\bplease|\bpls)).*<> (?:is|are|looks?|keeps?|seems?) (?!it|that|this|now\W*$)\w+'
    - '^\W*(?:is|are|was|were|did|does|has|will|should) (?:the|this|that|those)(?: \S+)? <>(?! (?:id|name))'
    - '(?:status|state|health|size|age|owner|logs|memory|cpu|latency) (?:of|on) (?:the|this|that)(?: \S+)? <>'
    - '^\W*(?:why|how(?! many| about| long (?:was|were|did))|should|shall|what an?|thanks? for|same as|no <>|(?:i )?don''?t have <>\W*$)'
    - 'do you (?:use|prefer|run|like)'
    - '^(?:谁有|要不要|我[来去先在看查])'
  # With no kind named, these ask for anything but an identifier.
  open_ended: [why, 'how(?! about)', should, 'who(?!''?s| is (?!on))', 'logs?', metrics, 'graphs?', 看一?下, 看看, 'going on', 'up with', 'happen\w{0,3}', 为什么, 为啥, 怎么, 咋, 谁, '在[搞干做]']
  # Leaves the noun out, or asks what a thing is called.
  elliptic: ['\S+''s(?=\W*$|,? (?:please|pls|again|too|as well|thanks))', '^\W*(?:and )?mine', 'called', 'name', '(?<=[ a-z0-9发贴服务境])的(?=[?？。 ]*$|呢|是[多啥什哪])', '的(?=也要|再[发贴]|[发给贴来][我一下个])', '叫(?:什么|啥)', 'which (?:is|was)', '(?:one|same) for']
  # What was deployed may be known by its commit.
  deployed: ['deploy\w{0,3}', 'ship\w{0,3}', 'releas\w{1,3}', 'builds?', 'roll\w{0,3} back', live, 上线, 发布, 部署, 回滚]
  trouble: ['(?:error|exception)(?=\W*$| again| was| is)']
  id: ['ids?', 'identifiers?', uuid]
  any_id: ['(?<=the )(?:[\w-]+ ){1,2}(?:example|sample)', '(?<=the )one', '(?<!no )(?<!good )(?<!nice )ones?(?! of| more| sec| moment| min)', 'repro(?= (?:from|on|in))', 'ids?', 'identifiers?', uuid, 'request(?= (?:that|which|was|timed|failed))', '(?<=[哪那这一二两三四五六几1-6])[条笔串]', '(?<=的)(?=呢)', '(?<=[哪那一二三四五六1-6])个(?![一-鿿]{2})', '(?<=那)个(?=给|发|再|来着|多少|麻烦|帮|是)']
  explain: [why, '(?:logs?|log lines|spans|errors) (?:for|of|in|from)(?= th[ai]. trace| [0-9a-f]{8})', 'how come', 'what (?:happened|went wrong|is going on|failed)', 'know about', 'tell me (?:more )?about', '(?<!an )(?<!i )open', explain, 'analy[sz]e', inspect, 'break down', 'walk (?:me |us )?through', '(?:look|dig|drill) (?:at|into)', 'what(?:''s| is| was) (?:in|wrong with|up with|the deal with)', 'details?', 'where did (?:the|all the) time go', 'what (?:took|made)', 为什么, 为啥, 为何, 怎么回事, 怎么这么, '发生了?[什啥]么?', '[什啥]么?情况', 打开, 分析, 展开, 详情, '慢在哪里?', '卡在哪里?']
  pronoun: ['the time', it, that, this, '这么', '那么', 它, 这个, 那个, 这条, 那条, 在哪]
  # What is asked about a trace, and so does not pick one.
  outcome: ['slow', 'the time', 'fail\w{0,3}', 'errors?', 'so long', 'take', 'took', 'time[ds]? ?out', 慢, 失败, 报错, 超时, 久]
  # Says why it is wanted, which describes nothing.
  purpose: ['in(?:to)? (?:jaeger|tempo|zipkin|grafana|kibana|datadog|honeycomb|skywalking)', 'full(?= list| set)', 'for (?:the|my|our|an?) (?:\w+ )?(?:ticket|post-?mortem|write-?up|timeline|notes|doc|vendor|handover|summary|record|rca|retro|report|review|audit\w{0,3})', '(?:so (?:that )?i can|i want to|i need to|i''m (?:writing|filing|filling)|to (?:put|paste|attach|send|add|include))[^,.?]{0,60}', '不分环境', '(?:写|提|填)(?:复盘|报告|工单|文档)[要用]{0,2}', '复盘[要用]{1,2}', 'any env\w{0,8}', '(?:in|of) th(?:is|e) (?:incident|outage|thread)', '(?:counting )?from the (?:top|start|beginning)(?<=\w)(?=\W*$)', '-wise', 'in (?:order|full)', 'when (?:you|u) (?:get|have) [^,.?]{0,20}', '(?:to|for) (?:send|give|show)(?: to)? the \w+', 'if (?:so|you (?:can|have it))']
  # What may stand before "open" or "explain" in a request.
  opening: ['^\W*(?:(?:can|could|would) (?:you|u) |please |pls |so |and |ok )*(?:what\b.*)?$', '^(?:帮我|帮忙|麻烦|请)$']
  asking_why: [为什么, 为啥, 为何, 怎么, '[什啥]', 哪]
  left_out: ['(?P<name>[\w-]+|[一-鿿]{2,4}) ?[以之]外']
  # A trace that is only the way to something else, as in "the error code of the first trace".
  leads_on: ['(?:of|in|from|on|for|behind) (?:the |that |\S+''s )(?:\S+ ){0,2}<>', '<>(?:''s| ?(?:里|中|上|所在|对应)?的)']

# The small words, by what they do in a sentence. Whether it is a request is judged by their order.
classes:
  relative: ['(?<=<> )(?:that(?:''?s)?|where|which|whose|when|we|i)']
  what: ['what(?:''?s|''?re)?', wat, wut, which, 'where(?:''?s)?', 'how many', '哪一?[个条台些次版几]?', 什么, 啥, 多少, '[是有]几', 几点, 几版]
  why: ['why', 'how(?: come)?', 'what an?', 为什么, 为啥, 为何, 怎么, 咋, 多久, 如何]
  who: ['who(?:''?s|se)?', when, 谁]
  fetch: [give, gimme, show, send, 're-?(?:post|past|send|shar|link|surfac|stat|print)(?:e|ing)?', paste, post, share, list, remind, tell, 'pull(?: up| out)?', '(?:dig|fish|spit|read|call|look|bring|round) (?:up|out|back)', find, fetch, grab, get, 'let me (?:see|have)', 'lemme (?:see|get|have)', repeat, recall, remember, retrieve, provide, confirm, quote, print, copy, hand, pass, throw, toss, shoot, chuck, sling, fling, 'hit me with', 'point (?:me|us)', expand, complete, finish, drop, link, recap, enumerate, collect, gather, dump, '[发贴给列甩丢报补捞翻找说念抄](?:给?我|一?下|一[遍次个份]|出来?|个|来|过来)', '再(?:[发贴给说来报]|.{0,4}一[次遍])', 汇总, 告诉我, 补全, '来一?[个条]', 给出, 提供, '确认一?下', 给我]
  want: [need, want, 'would (?:like|need|love|appreciate)', '(?<=''d )(?:like|love)', '(?:look|search|hunt)(?:ing)? for', '(?<=m )after', 'ask for', lost, forgot, missed, '^要', '[我也都只想]要', '^求']
  posted: [posted, pasted, shared, sent, gave, dropped, linked, mentioned, found, '[发贴给说提甩抓][的过]']
  back: [again, earlier, above, 来着, 刚才, 之前, 上面, 前面]
  please: [please, pls, plz, kindly, thx, '(?:can|could|would|will) (?:you|u)', '(?:can|could|may) i', 麻烦, '请问?', '帮[我忙]', 劳驾]
  me: [me, us, my]
  i: ['i(?:''?m| am|''?ve)?', '我们?', '咱们?']
  intent: ['(?:i|we)(?:''ll| will)', ill, 'let''?s', 'let me', lemme, gonna, 'going to', '我(?:来|去|先|在|看|查|等|再|这边|也|试|正)', 回头, 稍后, 待会, 马上, 下次, 打算, 准备, 先, later, tomorrow, next]
  we: ['we(?:''re|''ve)?']
  you: [you, u, your, '你们?']
  someone: ['(?:any|some|every|no)(?:one|body)', 有人, 大家, '谁[有能来去]']
  it: ['it(?:''?s)?', they, them, he, she, 'there(?:''?s)?', here, 'that''?s', 它]
  is: [is, are, be, been, being]
  was: [was, were, had, did]
  shi: [是]
  does: [do, does, can, could, would, 能, 可以]
  should: [should, shall, will, must, maybe, might, probably, 'if', 要不要, 该不该, 应该, 是不是, 能不能, 会不会, 可能, 估计, 会, 需要, 得]
  have: [have, has, got, 有没有, 有]
  the: [the, '那一?[个条台笔次]']
  that: [that, this, those, these, '这一?[个条台笔次些]?']
  a: ['an?', any, some, another, more, new, other, 其他, 别的]
  of: [of, for, from, with, about, w]
  at: ['on', in, at, to, into, by, as, 在, 里]
  de: [的]
  ne: [呢]
  ma: [吗, '没(?=[？?]?$)', '么(?=[？?]?$)']
  done: [了, '已经?', 着]
  mood: [吧, 啊, 呀, 哈, 嘛, lol, lmao, '!', ！]
  not: ['no', not, '\w{2,6}n''t', '(?:do|does|did|is|was|ca|wo|has|are)nt', never, nothing, '没有?', 不, 别]
  also: [also, too, still, yet, just, only, even, always, very, really, 也, 又, 都, 还, 太, 很, 挺, 真, '倒是?', 就]
  and: [and, but, so, or, then, because, '但是?', 所以, 而且]
  act: [restart, kill, delete, drain, check, scale, revert, roll, try, bounce, cordon, stop, ignore, keep, leave, watch, put, add, open, note, raise, file, make, turn, look, investigate, 重启, 回滚, 删, 杀, '扩容?', 摘, 下线, '看一?[下看]', '查一?[下查]']
  looks: ['looks?', 'seems?', 'shows?', 'says?', 'keeps?', 'needs?', 'sounds?', 'takes?', love, like, think, guess, hope, prefer, mean, 看着, 好像, 感觉]
  ed: ['\w{3,12}ed']
  ing: ['\w{3,12}ing']
  ack: ['ok(?:ay)?', 'ye[sp]', yeah, yup, nope, nah, thanks, nice, good, great, cool, sure, fine, agreed, '好的?', 收到, 谢谢]
  question: ['\?', ？]
  stop: ['[.;](?= |$)', '[。；]']
  comma: ['[,:]', '[，：]']

selectors:
  plural: ['(?:trace|id|pod|host|node|instance|version|code|commit|ip|vm|machine|cluster|server|broker|container|region|sha)s']
  every: ['how many', 'all(?! (?:this|that|of this))', 都要, 不分, list, every, 'each(?! other)', both, '(?<!latest )(?<!last )so far', enumerate, 所有, 全部, 哪些, '列[出举一下个]', 汇总, 哪几, '都[有给发列是]', 几条, 分别, 整理, 一共, together, '(?:full|complete|whole) set', 一起, 一并, 挨个, '都[^，。]{0,2}[出来下要]', '全[列发给都]', 整个, 清单, 各个, 每条]
  before_last: ['(?:second|2nd|next|previous)[ -](?:to[ -])?(?:last|latest|most recent|newest)', 'last but one', penultimate, 'before (?:the )?(?:last|latest|that|most recent)(?: one)?', 上上]
  from_the_end: ['from the (?:end|bottom|back|last|latest)', 'to[ -](?:the )?last', 'most recent', newest, latest, 'backwards?', 倒数, 倒着数, '从[后下]往[前上]数?']
  latest: ['last(?! night| week| month| known| good| stable| working| time| deploy| release)', latest, 'most recent(?:ly)?', newest, freshest, 'just(?= \w+ed| sent| now| came)', final, '(?:a )?(?:moment|minute|second|sec) ago', 最后, 最新, 最近, 刚刚, '刚(?=[发贴那这])', 最晚, 'bottom(?:-?most)?', 'the later', later one, 'follow-?up one', 'newer(?= one| trace| of)', 后来, '后[面边]?(?=[的那发贴])(?<![个条]后)(?<![个条]后面)(?<![之以级布启滚]后)', 最下面, 最末, 楼上]
  mine: ['(?<!do )(?<!can )(?<!should )i(?= (?:\w+ ){0,2}?(?:paste|post|sen[td](?:ed)?\b(?! it)|shar|g[ai]ve|mention|drop|link|put|report|flag|found|said))', 'my(?: own)?(?= (?:\S+ ){0,2}(?:trace|one|id|pod|host|paste|link|commit|message))', mine, myself, '(?<=from )me', '(?<=by )me', '(?<![给帮发诉])我(?:自己|本人)?(?=(?:刚才|之前|刚刚?|最[早后]|最开始|一开始|前面|上面|先前|早先)?(?:[发贴给说提报][的过了]|的|那))']
  yours: ['your(?: report| card)?', '(?<=in |om |on )(?:the|that) (?:report|card)', 'you (?:showed|cited|found|reported)', '你的?报告', '报告[里中]']
  alerts: ['(?<=the )(?:alert|alarm|page)(?:ing)?', '[告报]警']
  other: ['the other(?= one| trace| id| pod| host| node| instance|\W*$)', '另一?外?[个条]']
  preceding: ['before(?= the (?!last|latest)(?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:前面|之前)(?=[的那])']
  following: ['after(?= the (?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:后面|之后)(?=[的那])']
  prefix: ['(?:start|begin)\w{0,4}(?: with)?(?= \W?[\w-]{0,12}\d)', '(?:start|begin)\w{0,4} with(?= \S)', prefix, '[开打]头', 前缀]
  suffix: ['end\w{0,3} (?:with|in)', 'ending(?= \w*\d)', suffix, 结尾, 尾号, 末尾]

ordinals:
  '1': ['(?:#|number |no\. ?|(?<=<> ))(?:1|one)(?![.:-])', 'start(?:ed)? with(?=\W*$)', 'kick\w{0,2} (?:\w+ ){0,3}off', '(?:start|open|beg[au]n)\w{0,2} (?:all )?(?:it|this|the thread|everything)(?: all| thread)?', first, 1st, earliest, 'original(?:ly)?', initial, oldest, 'opening', 'at the (?:very )?(?:start|beginning|top)', '第[一1](?!次见|次遇|次碰|时间)', '前(?=[两三四五][个条])', 最早, 最开始, 一开始, 最初, 最先, '头一?[个条]', 最上面, 'top-?most', 'the earlier(?= one| of|\W*$)', '[较更]早', '先(?=[发贴]的)', 开头那, 首条, 首个, 起初]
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
