# Lists of regular expressions. Case is ignored.

# Asks what to do. The second list cannot be meant for a colleague, so it is answered unmentioned too.
asks_advice:
  - '\bwhat (?:else )?(?:do|should|can|could|shall|would|must) (?:i|we|you) (?:\w+ ){0,2}?(?:do|run|try|check|look at|suggest|recommend)\b'
  - '\bwhat (?:to|else to) (?:do|run|try|check)\b'
  - '\bwhat(?:''s| is| comes)? (?:next|now)\b|\b(?:now|then) what\b|^\W*(?:and |ok,? |done,? )*next\W*$'
  - '\b(?:next|first) (?:steps?|moves?|commands?|actions?)\b'
  - '\bhow (?:do|should|can|would|to) (?:i |we |you )?(?:\w+ )?(?:fix|mitigate|resolve|handle|recover|proceed|troubleshoot|debug|deal)\b'
  - '\bwhere (?:do|should) (?:i|we) (?:go from here|start)\b'
  - '\b(?:any|got a|have a|is there a|which|what|show me the|give me the|walk me through the) (?:\S+ )?(?:runbook|playbook|sop|advice|suggestions?)\b'
  - '\b(?:what|which) commands?\b'
  - '下一步|接下来|然后呢|怎么办|(?:怎么|如何)(?:处理|修|解决|恢复|止血|操作|继续)|(?:该|要|应该)(?:做|跑|执行|运行|查)(?:什么|啥|哪)|(?:什么|哪些|哪条)命令|有(?:没有)?.{0,8}(?:预案|手册|runbook|sop)'
asks_for_commands:
  - '\bwhat (?:do|should) i run\b|\b(?:what|which) commands? (?:do|should) i\b|\bis there a runbook\b'
  - '(?:执行|运行|跑)(?:什么|哪些|哪条)命令'
# In a request for advice: the step last shown was carried out.
step_done:
  - '^\W*(?:ok\W+)?(?:done|did (?:that|it)|tried (?:that|it)|that (?:did ?n.t|did not) (?:help|work)|no luck)\b'
  - '^\W*(?:好的?\W*)?(?:做完|完成|搞定|试过|执行完|跑完|没用)'
step_number: ['\bsteps? (\d{1,2})(?: ?(?:-|to|through) ?(\d{1,2})| and (\d{1,2}))?\b', '第 ?(\d{1,2}) ?步']

# A person says that they did something, as against a pod that "restarted" by itself.
did:
  - '\balready\b|\btried\b|\bdone\b'
  - '\b(?:i|we)(?:''ve| have)?(?: just| also)? (?:\w+ed|ran|did|took|got)\b'
  - '^\W*(?:just |also |ok,? )?(?:\w{3,}ed|ran|did)\b'
  - '已经|试过|[查看跑]过|(?:重启|回滚|扩容|清理|切|执行)(?:过|完)|我(?:们|刚|刚才)?.{0,12}了'
not_yet:
  - '\b(?:have ?n.t|has ?n.t|not yet|yet to|never|did ?n.t (?!help|work|fix|change)|about to|going to|should|will|if)\b|[?？]$'
  - '还没|没有?(?:试|重启|回滚|查|看)|尚未|要不要|准备|打算|如果'
only_looked: ['\b(?:check|look|read|inspect|verif|compar|review|grep|tail|search|list|examin)\w*', '查看|检查|确认|对比|[查看][过了]']
# A step that begins so changes nothing.
only_looks: ['^\W*(?:check|look|read|inspect|verify|compare|review|find|see|list|confirm|open|grep|tail|search|show|get|watch|test|measure|identify|describe)\b', '^\W*(?:查|检查|确认|对比|找|看|列出|观察|打开)']
then: ['[,;.] +(?:and |then |if [^,]*, )*', '\b(?:and )?then\b', '[，；。]|然后']
changing_command: ['\b(?:restart|reboot|kill|undo|rollback|scale|delete|drain|cordon|failover|promote)\b']
denial: ['\b(?:no|not|without|isn.t)(?: an?| the| any)? $', '(?:没有|不是|无)$']
severity: ['\b(?:sev(?:erity)?[ :=-]{0,2}|p)([0-4])\b', '\bseverity\W{1,3}([a-z]+)']

# Says that the incident is over, and how. The group is what was done.
fixed_by:
  - '\b(?:fixed|resolved|solved|mitigated|sorted|recovered|cleared)(?: (?:it|this|that|now|up|out))*,? (?:by|after|with|via) (.{3,300})'
  - '^\W*(.{3,200}?) (?:fixed|resolved|solved|cured) (?:it|this|that|the (?:issue|problem))\b'
  - '^\W*(.{3,200}?) did the trick\b'
  - '\bthe fix was(?: to)? (.{3,300})'
  - '^\W*(?:通过)?(.{2,100}?)(?:之后|以后|后)?，?(?:就|已经?|问题)*(?:恢复|修好|解决|修复)(?:正常)?了'
  - '^\W*(.{2,100}?)(?:之后|以后|后)，?就?(?:好|正常)了'
not_fixed:
  - '\b(?:not|n.t|never|nothing|neither|if|whether|hope\w*|maybe|might|may|can be|could|would|should|will|last time|previously|usually)\b|n.t\b|[?？]'
  - '没|未|不是|如果|也许|可能|希望|上次|之前|吗'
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
