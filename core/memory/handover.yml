# The words that place a message in a handover. Entries are written as in vocabulary.yml.

shared:
  changed: 'scaled|disabled|paused|suspended|silenced|muted|cordoned|drained|bumped|bypassed|(?:turned|switched|flipped) (?:\S{1,40} ){0,4}?(?:off|on)|failed over|set \w{1,40}=\S{1,40}|(?:raised|increased|lowered|reduced|doubled) (?:the |its )?(?:\S{1,40} ){0,3}?(?:limit|timeout|pool|replicas|size|quota|threshold|ttl)s?'
  改了: '扩容[到了至]|已经?(?:扩容|关闭|暂停|屏蔽|降级|摘)|(?:关掉|关闭|暂停|屏蔽|降级|摘掉|调大|调高)了'

parts:
  impact:
    - 'impact\w{0,3}|affect\w{0,3}|outage|sev ?[0-3]|blast radius'
    - '(?:customers?|users?|merchants?|tenants?|clients?) (?:are|is|can''t|cannot|can not|see|get|report\w{0,3}|complain\w{0,3})'
    - '\d[\d.]{0,4} ?% of'
    - '(?:error|failure|success) rate'
    - '影响|不可用|(?:用户|客户|商家).{0,8}(?:无法|不能|不了|投诉|反馈|失败)|(?:错误|失败|成功)率'
  # A discovery. A cause that is stated as one is read by core/experience/claims.py.
  cause:
    - '(?<!not )(?<!n''t )(?<!never )(?<!yet )(?:found it(?=$|[,:，]| [-:])|(?:found|figured out) the (?:root |real )?(?:cause|culprit|problem|bug)|figured it out|caused by)'
    - 'turn(?:s|ed)? out(?! (?:i|we|to be fine)\b)|smoking gun|(?:that|this|it)(?: is| was|''s) the (?:root |real )?(?:cause|culprit)'
    - '找到了|查到了|(?<![没有])(?:定位到|找到(?:原因|根因|问题))|的原因是|原来是|(?:导致|引起|造成)的'
  temporary:
    - 'temporar\w{1,3}|for now|for the time being|stop-?gap|workaround|band-?aid'
    - '(?:need to|must|remember to|have to) (?:revert|undo|re-?enable|put (?:it|that) back)'
    - '<changed>'
    - '<改了>'
    - '临时|暂时(?!没|不|还|看)|先(?:把.{1,30}?)?(?:关|停|扩|调|摘|切|屏蔽|降级)|记得.{0,12}?(?:改回|恢复|打开|缩回)'
  next:
    - 'next(?: steps?| up|(?=[:,]))|to-?do|action items?|the plan is|plan(?=:)|still (?:need|have) to|follow[ -]up(?=:)'
    - '(?:i''ll|i will|we''ll|we will|going to|gonna|about to|let''s|we should|we need to|someone (?:should|needs to)) (?:now |then |go |also )?(?:check|look (?:at|into)|roll|revert|restart|try|deploy|ship|page|escalate|compare|dig|profile|test|verify|patch|fix|scale|drain|pull|capture|monitor|watch|take a (?:heap|thread|dump))\w{0,4}'
    - '下一步|接下来|待办|后续|(?:准备|打算|计划)(?:先|去)?(?:回滚|重启|扩容|排查|查|看|发|修)|我[去来](?:查|排查|回滚|重启|抓)|还需要'

# What a change and its undoing may have in common, when they share no word.
levers:
  scale: ['scal(?:e|ed|ing)', 'replicas', '扩容?|缩[容回]|副本']
  silence: ['(?:un)?silenced?', '(?:un)?muted?', 屏蔽]
  cordon: ['(?:un)?cordon(?:ed)?']

cues:
  changed: ['<changed>', '<改了>']
  undone:
    - 're-?enabled|resumed|unpaused|unsilenced|unmuted|uncordoned|undid|undone|restored|reverted|failed back|removed the (?:temporary|workaround)'
    - '(?:scaled|turned|switched|flipped|put|set|changed) (?:\S{1,40} ){0,4}?back'
    - 'back (?:on|off)(?=$| now| again| for)|(?:is|are) (?:on|enabled|running) again'
    - '[改调缩切加开放换]回|重新(?:打开|开启|启用)|已经?(?:恢复|撤销|还原|打开|开启)|(?:恢复|撤销|还原)了|没有?(?:恢复|撤销|还原)'
  back_to_a_value: ['back (?:down |up )?(?:to|at) (?!\w+ing\b)\S+']
  for_now: ['temporarily|for now|for the time being', 临时, 暂时]
  # Tells how the system is doing, and not how it is set.
  recovery:
    - '(?:errors?|error rate|latency|lag|p\d\d|5xx|traffic|cpu|usage|load|backlog|graphs?) (?:is |are )?back'
    - 'back (?:down |up )?(?:to|at) (?:normal|baseline|healthy|green|\d[\d.]{0,5} ?(?:%|ms))'
  not_yet:
    - 'will|i''ll|we''ll|gonna|going to|about to|needs?|must|should|remember|later|tomorrow|once|until|when|after|if|to (?:be|get)|please|pls|^(?:is|are|has|did)'
    - 'not|\w{2,6}n''t|never|nobody|no one|yet|forgot|tried|trying'
    - '记得|之后|稍后|回头|明天|需要|没|未|再|要|等'
  # Of an undoing that has not happened, these show that a change is in place.
  still_owed: ['re-?enabled|resumed|unpaused|unsilenced|unmuted|uncordoned|(?:scaled|turned|switched|put|set) (?:\S{1,40} ){0,4}?back', '[改调缩切加开放换]回|重新(?:打开|开启|启用)|记得']
  # Anywhere in a message, these put its undoing in doubt.
  miscarried: ['failed(?! back| over)', '(?:did not|didn''t) (?:work|take|stick|apply)', 'still (?:off|disabled|paused|silenced|cordoned)', '(?:off|disabled|paused) (?:it )?again', 失败, 没生效, 又关]
  any_change: ['temporar\w{1,3}', now, '(?:dis|en|re-?en)abled', 'turned|switched|flipped|set|changed|bumped|raised|scaled|paused', 'prod\w{0,6}', '临时|暂时|已经|恢复|重新|线上']
  # All that stands beside an amount that corrects its author's last one, as in "oops, 8Gi".
  slip: ['\*', 'w?h?oops|sorry|sry|typo|correction|i meant?|make that|actually|my bad', '[打写说]错了?|不对|抱歉|更正|应该是']
