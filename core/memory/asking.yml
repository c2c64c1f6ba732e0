# The parts that a question about an identifier is built from. Entries are read as in vocabulary.yml.

frames:
  # Asks for the thing that follows it.
  wh: ['how many', 'what(?:''?s)?', which, 'where(?:''?s)?', 'who(?= (?:posted|pasted|shared|sent|gave))']
  request: [give, gimme, show, send, 're-?(?:post|paste|send|share)', paste, post, share, list, 'remind (?:me|us)(?: of| about)?', 'tell (?:me|us)', 'pull up', 'dig (?:up|out)', 'bring (?:up|back)', find, fetch, grab, get, need, want, 'looking for', repeat, recall, remember, 'lost', 'forgot', 'have', 'got', 'is there', 'was there', expand, complete, drop, link, recap]
  # What may stand before a request without turning it into a statement.
  lead_in: ['(?:can|could|would|will) (?:you|u|someone|somebody|anyone|i|we)', '(?:do|does|did) (?:you|we|anyone|anybody|someone)', 'any(?:one|body)', someone, i, 'i''d', please, pls, plz, just, 'quick(?:ly)?', hey, hi, ok, okay, so, and, also, now, sorry, wait, bot, still, kindly, 'happen to', mind, know, me, 'on', in, for, from, to]
  chinese: [哪, 什么, 啥, 多少, 几点, '是几', 来着, '呢\W{0,3}$', '[发贴给列找查说报]一?[下遍次]', '[发给]我', '再[发贴给说]', '列[出举]', 汇总, 有没有, '有.{0,30}吗', 记得, 告诉我, 补全, 带上]
  polite: [please, pls, plz]
  # Between the asking word and the kind, these mean that something else is asked for: "the status of the pod".
  detour: ['(?<!\bid )(?<!ids )(?<!name )(?<!list )(?<!hich )(?<!all )(?<!\bme )(?<!link )(?<!second )(?<!next )(?<!2nd )(?:of|with|on|in|for|to|at|from|into|inside)', 'if', 'caus\w{1,3}', 'do(?:es)? (?:the|this|that)']
  # Asks for a judgement, an action or new work, and not for something already said.
  deliberation: ['should', shall, '(?:do|would) (?:we|i|you) (?:need|want|think)', '(?:can|could|will) we (?!get|have)\w+', '(?:going|want|need) to (?!see|know)\w+', 'root cause', culprit, 'is causing', compare, '(?:since|between) \d{1,2}:\d\d', 'to blame', 'what (?:broke|changed|is wrong|went wrong)', 'diagnos\w{1,3}', investigate, doing, 'mean(?:s|ing)?', 'a (?:new|fresh)', another, 要不要, 该不该, 应该, 是不是, 根因, 根本原因, '[什啥]么?(?:意思|情况|状态|原因|问题)', 怎么样, 怎么办, 排查, 诊断, '谁[在来能去]']
  # A question that starts so is about a fact, and not for a value.
  yes_or_no: ['^(?:is|are|was|were|do|does|did|has|have|can|could|will|would|should|why|how|when|who|whose|any|\w{2,6}n''t)']
  # With one of these, a short sentence says something about the thing and does not ask for it.
  predicate: [is, are, was, were, still, yet, 'looks?', 'seems?', '^(?:i|we|new)', 'restart\w{0,3}(?= (?:the|that|it|all))', '^\W*(?:restart|kill|delete|drain|check|scale|revert|roll|try|bounce|cordon|stop)\w{0,4}', 吗, 了, 为什么, 为啥, 怎么]
  questioned: ['wh(?:ich|at) $', '(?:哪一?[个台条些]?|什么) ?$']
  asked_after: ['(?:what|which)(?: one)? (?:was|is) (?:it|that)', '(?:is|was) (?:what|which)(?=\W*$| again)']
  exclaimed: ['what an?']
  when: ['^\W*(?:when|how long|(?:from |between |at )?what times?)(?= (?:was|were|did))', 什么时候, 几点]
  why: [为什么, 为啥, 为何]
  for_me: ['(?:can|could) (?:you|i)', 'i need the', me, us, gimme, again, '^(?:list|pull up|expand|re-?post|re-?paste|repeat)', please, pls, plz]
  reporting: [have, got, 'i(?= (?:get|find|drop|post|send))']
  chinese_telling: ['^我(?![发贴刚之的])', '没[什啥]', 不知道, '[什啥]么?[都也]']
  to_anyone: ['any(?:one|body)', 'some(?:one|body)', 谁有, 有人]
  looking_back: [again, earlier, above, was, were, had, did, 'the', that, remind, '\w{3,12}ed', 来着, 刚才, 之前, 那个, 上面]
  past: [was, were, had, did, '\w{3,12}ed', 来着, 刚才, 之前, 的是]
  id: ['ids?', 'identifiers?', uuid]
  any_id: ['(?<=which )one', '(?<=the )(?:[\w-]+ ){1,3}ones?', 'ids?', 'identifiers?', uuid, 'request(?= (?:that|which|was|timed|failed))', '哪一?[个条]', '那一?[个条](?=呢|是)']
  explain: [why, '(?:logs?|log lines|spans|errors) (?:for|of|in|from)(?= th[ai]. trace| [0-9a-f]{8})', 'how come', 'what (?:happened|went wrong|is going on|failed)', 'know about', 'tell me (?:more )?about', '(?<!an )open', explain, 'analy[sz]e', inspect, 'break down', 'walk (?:me |us )?through', '(?:look|dig|drill) (?:at|into)', 'what(?:''s| is| was) (?:in|wrong with)', 'details?', 'where did (?:the|all the) time go', 'what (?:took|made)', 为什么, 为啥, 为何, 怎么回事, 怎么这么, '发生了?[什啥]么?', 打开, 分析, 展开, 详情, '慢在哪里?', '卡在哪里?']
  pronoun: ['the time', it, that, this, '这么', '那么', 它, 这个, 那个, 这条, 那条, 在哪]
  # What is asked about a trace, and so does not pick one.
  outcome: ['slow', 'the time', 'fail\w{0,3}', 'errors?', 'so long', 'take', 'took', 'time[ds]? ?out', 慢, 失败, 报错, 超时, 久]

selectors:
  every: ['how many', all, list, every, each, both, 'traces', 'ids', pods, hosts, instances, versions, codes, commits, 'so far', 所有, 全部, 哪些, '列[出举一]', 汇总, 哪几]
  before_last: ['(?:second|2nd|next)[ -](?:to[ -])?last', penultimate, 'before (?:the )?(?:last|latest|that)(?: one)?', '倒数第[二2]']
  latest: [last, latest, 'most recent(?:ly)?', newest, 'just(?= \w+ed| sent| now)', final, 最后, 最新, 最近, 刚刚]
  mine: ['i(?= (?:\w+ ){0,2}?(?:past|post|sen[td]|shar|g[ai]ve|mention|drop|link|put|report|flag|found|said))', my, mine, '(?<=from )me', '(?<=by )me', '(?<![给帮发诉])我(?=(?:刚才|之前|刚刚?|最[早后]|前面|上面)?[发贴给说提的])']
  yours: ['your(?: report| card)?', '(?:the|that) (?:report|card)', 'you (?:showed|cited|found|reported)', '你的?报告', '报告[里中]']
  alerts: ['(?<=the )(?:alert|alarm|page)', '[告报]警']
  other: ['the other', '另一?外?[个条]']
  preceding: ['before(?= the (?!last|latest)(?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:前面|之前)(?=[的那])']
  following: ['after(?= the (?:\S+ ){1,3}(?:one|trace))', '(?<=[个条])(?:后面|之后)(?=[的那])']
  prefix: ['(?:start|begin)\w{0,4} with(?= \S)', prefix, 开头, 前缀]
  suffix: ['end\w{0,3} (?:with|in)', suffix, 结尾, 尾号]

ordinals:
  '1': ['#1', 'start(?:ed)? with(?=\W*$)', first, 1st, earliest, 'original(?:ly)?', initial, oldest, 'at the (?:very )?(?:start|beginning|top)', '第[一1]', 最早, 最开始, 一开始, 最初, 最先]
  '2': ['(?:#|number |no\. ?)2', second, 2nd, '第[二2]']
  '3': ['(?:#|number |no\. ?)3', third, 3rd, '第[三3]']
  '4': ['(?:#|number |no\. ?)4', fourth, 4th, '第[四4]']
  '5': ['(?:#|number |no\. ?)5', fifth, 5th, '第[五5]']
  '6': ['(?:#|number |no\. ?)6', sixth, 6th, '第[六6]']
  '7': ['(?:#|number |no\. ?)7', seventh, 7th, '第[七7]']
  '8': ['(?:#|number |no\. ?)8', eighth, 8th, '第[八8]']
  '9': ['(?:#|number |no\. ?)9', ninth, 9th, '第[九9]']
  '10': [tenth, 10th, '第(?:十|10)']

# "The last two".
counts:
  '2': ['(?<=last |irst |test )(?:two|2)', '(?<!第)[两2][个条]']
  '3': ['(?<=last |irst |test )(?:three|3)', '(?<!第)[三3][个条]']
  '4': ['(?<=last |irst |test )(?:four|4)', '(?<!第)[四4][个条]']
  '5': ['(?<=last |irst |test )(?:five|5)', '(?<!第)[五5][个条]']
