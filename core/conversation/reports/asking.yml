# Questions about the bot's own report. Regular expressions, in any case; what they leave over must be filler.

evidence: >-
  \b(?:evidence|proof|reasoning|rationale|basis|based on|(?:back|support)s? (?:that|this|it)(?: up)?|show (?:me )?your work(?:ing)?
  |what (?:makes|made|leads?|led) you (?:to )?(?:think|say|believe|conclude|pick|choose|blame|suspect|that)(?: so)?
  |(?:why|how) (?:do|did|would) you (?:think|say|believe|know|conclude|decide|pick|choose|blame|suspect|get|reach|arrive at)(?: so)?)\b
  |证据|依据|根据什么|凭什么|理由|(?:为什么|为啥|怎么)(?:这么|这样|会)?(?:说|认为|判断|觉得|怀疑|得出|知道|确定)|(?:为什么|为啥)是
onset: >-
  \b(?:(?:when|what time|how long ago)(?= .*\b(?:start|began|begin))|since when|onset|start(?:ed| time)|(?:(?<=it )|(?<=is )|(?<=at ))(?:start|beg[ia]n)
  |how long has (?:it|this) been (?:going on|happening))\b
  |(?:什么时候|啥时候|何时|几点)(?:开始|起|发生|出现)|[开起]始时间|持续多久
confidence: >-
  \b(?:(?<=how )(?:sure|certain|likely|reliable)|(?:(?<=you )|(?<=\bu ))(?:sure|certain|positive)|(?<=is that )(?:certain|definite)|(?<=really )sure|confiden(?:t|ce)(?: level)?|could you be wrong
  |(?:do|did) (?:all )?the experts (?:all )?agree|can (?:i|we) trust)\b
  |(?:多大|多少|几成|有多?)?把握|你?确定(?=[吗么？?])|有?多确定|[置可]信度|靠谱|可靠
gaps: >-
  \bwhat (?:(?:did|could|have)(?:n'?t you| you not)|(?:was|is)(?:n'?t| not)) (?:check(?:ed)?|look(?:ed)? at|read|see|cover(?:ed)?)\b|\bblind spots?\b
  |(?:哪些|什么|啥)(?:还)?没有?(?:检查|查|看)
# These name a rival. The first kind may name anything; the second only a service or a failure that is known.
why_not: >-
  \b(?:why not(?= the | \w+-\w)|(?:did|have) you (?:check|consider|look at|rule out)(?:ed)?|(?:why|how) (?:did|do|can) you (?:rule out|exclude))
  |(?:为什么|为啥|怎么)(?:不是|不怀疑|排除了?)|你?(?:查|看|考虑|排除)过
might_be: >-
  \b(?:why not|why (?:is|was)(?:n'?t it| it not)|why (?:can|could)(?:n?'?t it| it not) be|(?:could|might|can)(?:n'?t)? it (?:not )?be|isn'?t it|(?:are you )?sure it'?s not)\b
  |(?:会不会|有没有可能|难道不|确定不)是
# The same, but as likely to be put to a colleague, so it is answered only in a mention.
suggested: >-
  \b(?:(?:is|was) (?:it|this|that)(?: (?:caused by|because of|due to|related to))?|(?:maybe|perhaps) it'?s|(?:what|how) about|is(?= \S+ (?:the (?:cause|problem|culprit)|to blame|at fault)))\b
  |^(?=\S+ (?:problem|issue)\?)|是不是|^是(?=.*吗)|[跟和与](?=.*有关)

# Words for the incident or the report, which narrow nothing.
filler: >-
  \b(?:report|card|conclusion|diagnosis|verdict|answer|cause|root|problem|issue|fault|failure|trouble|outage|instead|start|begin|began|first|supporting|actually|sure|r|u|culprit|blame)\b
  |报告|结论|判断|诊断|根因|原因|问题|故障|导致|引起|支持|最早|究竟|而是|的锅|有关系?
