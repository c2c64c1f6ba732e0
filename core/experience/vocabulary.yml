# Lists of regular expressions. Case is ignored.

# Asks what to do. The second list cannot be meant for a colleague, so it is answered unmentioned too.
asks_advice:
  - '\bwhat (?:else )?(?:do|should|can|could|shall|would|must) (?:i|we|you) (?:\w+ ){0,2}?(?:do|run|try|check|look at|suggest|recommend)\b'
  - '\bwhat (?:to|else to) (?:do|run|try|check)\b'
  - '\bwhat(?:.?s| is| comes)? (?:next|now)\b|\b(?:now|then) what\b|^\W*(?:and |ok,? |done,? )*next\W*$'
  - '\b(?:next|first) (?:steps?|moves?|commands?|actions?)\b'
  - '\bhow (?:do|should|can|would|to) (?:i |we |you )?(?:\w+ )?(?:fix|mitigate|resolve|solve|handle|recover|proceed|troubleshoot|debug|deal|remediate|unblock|stop (?:it|this|the)|get (?:out of|past|rid of|(?:it|this) (?:back|working)))\b'
  - '\bwhere (?:do|should) (?:i|we) (?:\w+ )?(?:go from here|start|begin)\b|\bwhere to (?:start|begin)\b'
  - '\bwhat(?:.?s| is| are) (?:the|our|my) (?:fix|mitigation|workaround|options|procedure|plan b)\W*$|\bwhat (?:other )?options\b'
  - '\b(?:any|some)thing (?:else )?(?:to|(?:i|we) (?:can|could|should)|worth) (?:try|trying|do)\b|^\W*what else\W*$'
  - '^\W*(?:other )?(?:suggestions?|advice|recommendations?|options|runbook|playbook)(?:,? (?:please|pls))?\W*$|\b(?:any|a) (?:known )?workarounds?\?'
  - '\b(?:give|show|tell|send) (?:me|us) the (?:commands|steps)\b|\b(?:walk|talk|guide) (?:me|us) through (?:fixing|the (?:fix|steps))\b'
  - '\b(?:any|got a|have a|is there a|which|what|show me the|give me the|walk me through the) (?:\S+ )?(?:runbook|playbook|sop|advice|suggestions?)\b'
  - '\b(?:what|which) commands?\b'
  - '下一步|接下来|然后呢|怎么办|咋[办整弄搞]|(?:怎么|如何|咋)(?:处理|处置|修|解决|恢复|止血|止损|操作|继续|排查|[弄搞整](?!的))|(?:什么|啥|别的|其他)(?:办法|建议|招)|还能(?:做|试|干)|(?:该|要|应该)(?:做|跑|执行|运行|查)(?:什么|啥|哪)|(?:什么|哪些|哪条)命令|有(?:没有)?.{0,8}(?:预案|手册|runbook|sop)'
# Before a report, these ask for one.
asks_for_ideas: ['\bany (?:other |more )?(?:ideas?|thoughts)\W*$', '(?:什么|啥)(?:思路|想法)']
asks_for_a_look: ['\b(?:look|check|try) (?:again|into|at)\b|\b(?:a|another) look\b|\b(?:diagnose|investigate)\b', '再看|看看|看一?下|排查一?下|重新(?:排查|诊断)']
asks_for_commands:
  - '\bwhat (?:do|should) i run\b|\b(?:what|which) commands? (?:do|should) i\b|\bis there a runbook\b'
  - '(?:执行|运行|跑)(?:什么|哪些|哪条)命令'
# In a request for advice: the step last shown was carried out.
step_done:
  - '^\W*(?:ok\W+)?(?:done|did (?:that|it)|tried (?:that|it)|that (?:did ?n.?t|did not) (?:help|work)|no luck)\b'
  - '^\W*(?:好的?\W*)?(?:做完|完成|搞定|试过|执行完|跑完|没用)'
step_number: ['\bsteps? (\d{1,2})(?: ?(?:-|to|through) ?(\d{1,2})| and (\d{1,2}))?\b', '第 ?(\d{1,2}) ?步']

# A person says that they did something, as against a pod that "restarted" by itself.
did:
  - '\balready\b|\btried\b|\bdone\b'
  - '\b(?:i|we)(?:''ve| have)?(?: just| also)? (?:\w+ed|ran|did|took|got)\b'
  - '^\W*(?:just |also |ok,? )?(?:\w{3,}ed|ran|did|took)\b'
  - '\b(?:did|has) ?n[o''’]?t work'
  - '已经|已(?:重启|回滚|扩容|清|切)|试过|[查看跑]过|(?:重启|回滚|扩容|清理|清|切|执行)(?:过|完)|(?:回滚|回退|扩容|清理?|切换?|关|删|调大|调高)掉?了|(?:^|[，也都刚是])重启了|(?:重启|回滚|扩容).{0,4}(?:无效|不行)|我(?:们|刚|刚才)?.{0,12}了'
# It was seen through, and not only spoken of.
carried_out:
  - '\b(?:restarted|rebooted|bounced|rolled|reverted|redeployed|scaled|raised|bumped|renewed|drained|killed|failed over|did the)\b|\b(?:done|finished|completed?|went through)(?: now)?$'
  - '(?<![以该得])(?:重启|回滚|回退|扩容|切换|续[期签])(?:[了完好]| [\w-]{1,60} ?了)|已经?(?:重启|回滚|回退|扩容|切换|续[期签])'
# The group is what a deed was done to, unless it is one of `no_name`.
done_to:
  - '\b(?:(?:restart|reboot|bounc|recycl)(?:ed|ing|e)?(?: the)?|rolled back|reverted|redeployed|scaled(?: up| out)?) ([a-z][\w-]{1,60})(?= ?$|[,;]| (?:too|also|as well|again|and|but|to|did(?:n.?t)?)\b)'
  - '(?:重启|回滚|扩容)[了过]? ?([a-z][\w-]{1,60})|(?<![\w-])([a-z][\w-]{1,60}) ?[也都]?(?:重启|回滚|扩容)'
no_name: ['^(?:(?:pod|instance|container|service|app|server|node|host|machine|vm|worker|deploy|deployment|release|change|commit|config|replica|thing)s?|(?:process|box)(?:es)?|(?:i|ip|ins|node|host)-[\w-]+|[a-z]+\d+|svc|everything|twice|fine|ok|help|work|\w+(?:ly|ed)|v\d.*)$']
not_yet:
  - '\b(?:have ?n.?t|has ?n.?t(?! help| work| fix| change)|not yet|yet to|never|did ?n.?t (?!help|work|fix|change)|about to|going to|should|will|if)\b'
  - '还没|没有?(?:试|重启|回滚|查|看)|尚未|要不要|准备|打算|如果'

# That a fix did not help, in four strengths. The first says by itself that something was tried.
in_vain:
  - '\b(?:did|has|have) ?n[o''’]?t (?:\w+ly |seem to |even )?(?:help(?:ed)?\b|(?:fix|solve|improve)(?:e?d)?(?: (?:it|that|this|things|anything|the \w+)\b|\W*$)|(?:do|done|changed?) (?:anything(?! else)|much|a thing|the trick|it\W*$)|ma[kd]e (?:a|any|much) difference)'
  - '\bno (?:luck|joy|dice)(?= (?:with|from|after|there|either|so far|yet|though|-)(?!\w)|(?! )\W|$)|\b(?:made|had) no (?:difference|effect)\b'
  - '\b(?:(?:did|changed|fixed) nothing|(?:neither|nothing) (?:helped|worked)|made (?:it|things) worse|to no avail)\b'
  - '(?<!有)没有?(?:啥|什么)?(?:用(?=$|\W|[了啊呀的])|效果?|起作用|改善|好转)|不(?:管用|起作用)'
# Said of an action, after a deed, or of "that".
did_not_work: ['\b(?:did|has)(?:n''t| not) (?:\w+ly |seem to |even )?work(?:ed)?\b', '\b(?:does|is)(?:n''t| not) (?:\w+ly |seem to |even )?help(?:ing)?\b', '(?:也|还是?)不行']
# Said of an action, or after a deed.
no_better:
  - '\b(?:does|is)(?:n''t| not) (?:\w+ly |seem to |even )?(?:work|fix|solve|do(?:ing)? anything|mak\w+ (?:a|any) difference)(?:ing)?\b|\b(?:useless|not helping)\b'
  - '\b(?:no (?:good|change|effect|difference|improvement|better)|nothing changed)(?= (?:after|at all|either|so far|though|(?:in|on|to) (?:the )?(?:errors?|latency|5\w\ws?|p\d\d))\b|(?! )\W| - |$)'
  - '无效|不行|不好使|(?<!有)没有?(?:啥|什么)?(?:解决|变化|恢复)|没好'
# Only after a deed: "restarted it, still slow".
persisting:
  - '\bstill (?:(?:seeing|getting|throwing|returning|having) (?!no |if )(?:\S+ ){0,3}?(?:errors?|timeouts?|failures?|alerts?|issues|5\w\ws?|ooms?|(?:it|them)$)|(?:fail|error|crash|crash.?loop|flapp|fir|pag|alert|spik|climb|leak|lagg|hang|happen|oom|throttl|\d\d\d.?)ing|timing out|slow|down|broken|bad|high|full|red|stuck|dead|unhealthy|elevated|pegged|the same|there|errors?|timeouts?|fails|crashes|times out|5\w\ws?|at \d+ ?%)(?!\w)'
  - '\bsame (?:errors?|thing|problem|issue)\b|\bcame (?:right )?back(?! (?:up|to|fine|ok|healthy|clean|green|online)\b)'
  - '(?:还是|还在|还有|仍然|依然|依旧|照样)[^，。不没看查等观]{0,8}?(?:报错|错误|超时|失败|告警|报警|异常|挂|崩|慢|卡|高|满|涨|一样|老样子|[45]\d\d|oom)|又挂'
# After the sign, these make it a condition.
supposed: ['的话|^[就再]']
# Before the sign: "the docs didn't help" is not about the deed before it.
another_subject: ['^(?:and )?(?:the|my|our|their) (?!(?:fix|change|errors?|latency|service|site|app|alerts?|graphs?|pods?|p\d\d|5\w\ws?)\b|\w+-)']
# The deed comes after the sign: "no luck with the restart".
names_the_deed: ['^ (?:with|from|after) ']
# All that comes before the sign, when it does not say what was done.
only_points: ['\A(?:\W|\b(?:ok|nope|no|so|well|hm+|i|we|tried|did|that|it|this|which|still|(?:the|your) (?:fix|suggestion)|fix|suggestion|and)\b|[这那]个?|你的|方案|修复|办法|建议|我?试[了过]|还是?|[了也都])*+\Z']
# Anyone's deed, since the sign that follows shows that it was meant to help.
attempted:
  - '\b(?:tried|restarted|rebooted|bounced|rolled|reverted|redeployed|scaled|flushed|cleared|killed|bumped|raised|failed over|drained)\b|^did (?:that|it|this)$'
  - '试[了过]|(?:重启|回滚|回退|扩容|切换|切流|限流|清理)[^，]{0,30}[了过后完]'
not_done:
  - '\b(?:if|unless|in case|will|would|might|maybe|probably|should|going to|about to|have(?:n''t| not)|not yet|never|last (?:time|week|month))\b'
  - '\bmy (?:browser|laptop|machine|phone|vpn|slack)\b|^(?:i|we) $'
  - '如果|要是|万一|可能|也许|估计|还没|准备|打算|上次'

# What follows is no longer about the deed before it.
turning: [',? +(?=but\b)', ',(?= *(?:so |now )?(?:what|how|any|should)\b)', '，(?=但|还|下一步|接下来|怎么)']
only_looked: ['\b(?:check|look|read|inspect|verif|compar|review|grep|tail|search|list|examin)(?:e|y|i?e?[sd]|y?ing|ped)?\b(?!-)', '查看|检查|确认|对比|[查看][过了]']
# A step that begins so changes nothing.
only_looks: ['^\W*(?:check|look|read|inspect|verify|compare|review|find|see|list|confirm|open|grep|tail|search|show|get|watch|test|measure|identify|describe)\b', '^\W*(?:查|检查|确认|对比|找|看|列出|观察|打开)']
then: ['[,;.] +(?:and |then |if [^,]*, )*', '\b(?:and )?then\b', '[，；。]|然后']
changing_command: ['\b(?:restart|reboot|kill|undo|rollback|scale|delete|drain|cordon|failover|promote)\b']
denial: ['\b(?:no|not|without|isn.t)(?: an?| the| any)? $', '(?:没有|不是|无)$']
severity: ['\b(?:sev(?:erity)?[ :=-]{0,2}|p)([0-4])\b', '\bseverity\W{1,3}([a-z]+)']

# Says that the incident is over, and how. The group is what was done.
fixed_by:
  - '\b(?:fixed|resolved|solved|mitigated|sorted|recovered|cleared)(?: (?:it|this|that|now|up|out))*,? (?:by|after|with|via) (.{3,300})'
  - '^\W*(.{3,200}?) (?:fixed|resolved|solved|cured|sorted|cleared) (?:it|this|that|things|the (?:issue|problem|errors|alerts?))\b'
  - '^\W*(.{3,200}?) did the trick\b'
  - '\bthe fix was(?: to)? (.{3,300})'
  - '^\W*(?:fix|mitigation) ?: ?(.{3,300})'
  - '(?:解决|修复|处理)(?:办法|方法|方式)(?:是|为|：)(.{2,100})'
  - '通过(.{2,100}?)(?:之后|以后|后)?，?(?:就|已经?|问题)*(?:恢复|修好|解决|修复)(?:正常)?(?:了|的|$)'
  - '^\W*(.{2,100}?)(?:(?:之后|以后|后)，?|，?就)(?:就|已经?|问题|服务)*(?:恢复|修好|解决|修复)(?:正常)?(?:了|$)'
  - '^\W*(.{2,100}?)(?:(?:之后|以后|后)，?就?|就)(?:好|正常|没问题|没事)了'
# The group is a fix only if it names a deed.
solved: ['^\W*(.{2,100}?)，?(?:已经?|问题)*(?:修好|解决|修复)了']
# With a deed in the same message, these claim a fix too.
recovered:
  - '\b(?:back to normal|all (?:green|good|clear)|recovered|healthy again|back up|(?:errors|alerts?|5\d\ds) (?:are |is |have |has )?(?:gone|stopped|cleared))\b'
  - '^\W*(?:ok\W+)?(?:fixed|resolved|mitigated)(?:[.!,]|$)|\b(?:that|it) worked\b'
  - '\b(?:errors?|error rate|latency|5\d\ds|5xx) (?:is |are )?(?:dropping|falling|going down|coming down)\b|\brecovering\b'
  - '(?:报错|错误率?|延迟)(?:在|开始|已经?)?(?:下降|回落|降下来)'
  - '恢复(?:正常|了)|已恢复|搞定了|正常了'
after: ['\b(?:after|since|thanks to) (?:we |i )?(.{3,200})']
remedy: ['\b(?:rais|increas|bump|disabl|renew|rotat|patch|turn\w* off|pushed|replaced|reloaded|installed|applied)', '调[大高]|关[闭掉了]|续期|[更替]换|换了']
emoji: [' ?:[a-z_+][\w+-]*:']
# In the place of a fix: a person, a wait, or something that was only put back or tidied up.
no_fix:
  - '^(?:i|we|you|he|she|they|some(?:one|body|thing|how)|that|this|it|time|waiting|@\S+|(?:the )?(?:[\w-]+ )?(?:team|vendor|provider|on-?call))$|^(?!roll|re(?:start|boot|vert|deploy|index|size)|fail|hotfix|patch|\w+ing$)(?-i:[A-Z][a-z]+)$'
  - '^(?:about |around |~)?(?:\d+|an?|a few|some) ?(?:s|m|h|sec\w*|min\w*|hours?|while|time)$|^\d\d?:\d\d\b|^(?:lunch|midnight|noon|all)$'
  - '\b(?:re-?enabl|unpaus|unmut)|\b(?:silences?|status ?page|tickets?)\b'
  - '^(?:大概|大约|等了?|过了)?[\d一两三五十几半个 ]+(?:秒|分钟|小时)$|^(?:然|最|随|稍|午饭)后?$|恢复了?$'
# Anywhere in a message, these take its claim back.
relapsed: ['\b(?:but|until|though)\b.{0,40}\b(?:back|again|still)\b|\b(?:came|it.s|they.re) back(?! (?:to|up))|\bfor a (?:while|bit|minute)\b|\bi thought\b', '又(?:挂|出|报|开始|不行)|一会儿?|复发']
not_fixed:
  - '\b(?:not|(?:did|is|has|does|was)nt|never|nothing|neither|if|whether|hope\w*|maybe|might|may|can be|could|would|should|will|last time|previously|usually)\b|n''t\b|n’t\b|[?？]'
  - '\b(?:names?|hostnames?|dns|domains?|address(?:es)?|paths?|conflicts?)\b.{0,12}\bresolved\b|\b(?:by itself|on its own)\b'
  - '没(?!问题|事)|未|自己|自动|不是|如果|也许|可能|希望|上次|之前|吗'

# The cause comes next.
cause_follows:
  - '\b(?:the )?(?:(?:real|actual|true|root|underlying) )+(?:cause|problem|issue|culprit|reason)(?: here)?(?: (?:was|is|turned out to be)\b:?| ?[:=]| -) ?(?:actually |that )?'
  - '(?:\bthe |^\W*)(?:cause|culprit|rca|smoking gun)(?: (?:was|is|turned out to be)\b:?|:) ?(?:actually |that )?'
  - '(?:\b(?:it|this|that|outage|incident) was |^\W*)(?:actually |all )?caused by (?!:)|\bturn(?:s|ed) out (?:it was|to be) '
  - '^\W*(?:ok\W+)?found (?:it|the (?:root )?(?:cause|culprit|problem))(?:[:,]| -) (?:it was |it.?s )?'
  - '(?:(?:真正|真实|实际|根本)的?(?:原因|根因)|根因|罪魁祸首|^\W*原因)(?:其实)?(?:是|为|在于|[:：]) ?|^\W*(?:找到(?:原因|根因)?了|定位到了)[，,：: ] ?是?|(?:^|，)(?:其实|原来)?是(?=[^，]{2,60}(?:导致|引起|造成)的)'
# The group is the cause.
cause_precedes: ['(?:^|(?<=[,;:] ))(?:so |turn(?:s|ed) out )?((?:(?!n.t\b|\bnot?\b|\bwh(?:at|ich|o)\b)[^,;:]){2,120}?) (?:is|was) the (?:root |real |actual ){0,2}(?:cause|culprit)(?=$|[,;]| - )']
overrules: ['\b(?:real|actual|true) (?:root )?(?:cause|problem|issue|culprit|reason)\b', '(?:真正|真实|实际)的?(?:原因|根因)']
says_cause: ['\b(?:caused?|culprit|rca)\b', '原因|根因|导致|引起|造成']
# Before a cause, these make it a guess or another day's.
unsure: ['\b(?:if|whether|maybe|perhaps|(?:might|may|could) (?:be|have)|think|thought|believe|assum\w+|guess|suspect|bet|doubt|sure|possibl\w+|likely|probabl\w+|last (?:time|week|month)|previously|usually)\b', '如果|也许|可能|怀疑|觉得|估计|不确定|上次|之前']
no_cause:
  - '^\W*(?:still |yet )?(?:$|(?:not(?!-)|un(?:known|clear)|tbd|what|probably|likely|maybe|possibly|being|under investigation|fine|ok|https?)\b)|^\W*+[0-9a-f-]{12,}+\W*$|^(?:that|this|it|here|neither|nothing|none)\b(?: one| of \w+)?$'
  - '什么|啥|哪|^\W*(?:还?不|未知|待|可能|也许)'
fix_follows: [' (?:fixed|resolved|solved|mitigated)(?: it)? (?:by|after|with|via)\b', '通过(?=.{2,100}(?:恢复|解决|修复))']
# A clause that begins so still tells of the cause.
consequence: ['^(?:which|because|causing|so (?!i\b|we\b))', '^(?:所以|导致|因为|造成)']
located: ['\b(?:on|in|at) (?:the )?`?([\w.-]*\w)']
as_against: ['\b(?:not|rather than|instead of) (?:in |on |the )*[\w.-]+', '不是 ?[\w.-]+']

# What ties a fix to its day, besides an identifier.
particular: ['\b(?:rev(?:ision)?|build|release|pid|session|offset)[ =#]{1,2}\d+\b', '\bto \d+(?:\.\d+)+\b(?! ?(?:[a-z]{1,2}\b|%))', '\bv\d+\b', '\bkill (?:-\w+ )?\d+', '\b\d\d?:\d\d\b', '(?:版本|回滚到|回退到) ?\d[\d.]*']
postmortem: ['\b(?:write|draft|generate|create|make|prepare|start|give me|need)\b.{0,24}\b(?:post.?mortem|incident (?:report|review)|retro(?:spective)?|write.?up)\b(?! \w*(?:trace|id))', '^\W*post.?mortem(?: draft)?(?:,? please)?\W*$', '(?:写|生成|起草|整理|出|来).{0,6}(?:复盘|故障报告|事故报告)']

# What a runbook's commands may ask for, by the kind of identifier that fills it.
placeholders:
  service: [service, service_name, svc, app, deployment]
  instance: [instance, instance_id]
  pod: [pod, pod_name]
  host: [host, hostname, node]
  trace: [trace_id, traceid, trace]
  cluster: [cluster]
  region: [region]
  environment: [environment, env]
  version: [version]
  error: [error_code, code]
  container: [container, container_id]
  address: [ip, address]
