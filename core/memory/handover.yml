# The words that place a message in a handover. Entries are written as in vocabulary.yml.

parts:
  impact:
    - 'impact\w{0,3}|affect\w{0,3}|outage|sev ?[0-3]|blast radius'
    - '(?:customers?|users?|merchants?|tenants?|clients?) (?:are|is|can''t|cannot|can not|see|get|report\w{0,3}|complain\w{0,3})'
    - '\d[\d.]{0,4} ?% of'
    - '(?:error|failure|success) rate'
    - '影响|不可用|(?:用户|客户|商家).{0,8}(?:无法|不能|不了|投诉|反馈|失败)|(?:错误|失败|成功)率'
  temporary:
    - 'temporar\w{1,3}|for now|for the time being|stop-?gap|workaround|band-?aid'
    - '(?:need to|must|remember to|have to) (?:revert|undo|re-?enable|put (?:it|that) back)'
    - 'scaled|disabled|paused|suspended|silenced|cordoned|drained|bumped|bypassed|(?:turned|switched|flipped) (?:\S{1,40} ){0,4}?(?:off|on)|failed over'
    - '(?:raised|increased|lowered|reduced|doubled) (?:the |its )?(?:\S{1,40} ){0,3}?(?:limit|timeout|pool|replicas|size|quota|threshold|ttl)s?'
    - '临时|暂时(?!没|不|还|看)|先(?:把.{1,30}?)?(?:关|停|扩|调|摘|切|屏蔽|降级)|扩容[到了至]|已经?(?:扩容|关闭|暂停|屏蔽|降级|摘)|(?:关掉|关闭|暂停|屏蔽|降级|摘掉|调大|调高)了|记得.{0,12}?(?:改回|恢复|打开|缩回)'
  undone:
    - 're-?enabled|resumed|unpaused|unsilenced|uncordoned|undid|undone|restored|reverted|failed back|removed the (?:temporary|workaround)'
    - '(?:scaled|turned|switched|flipped|put|set|changed|is|are) (?:\S{1,40} ){0,4}?back'
    - '[改调缩切加]回|重新(?:打开|开启|启用)|已经?(?:恢复|撤销|还原)|(?:恢复|撤销|还原)了'
  next:
    - 'next(?: steps?| up|(?=[:,]))|to-?do|action items?|the plan is|plan(?=:)|still (?:need|have) to|follow[ -]up(?=:)'
    - '(?:i''ll|i will|we''ll|we will|going to|gonna|about to|let''s|we should|we need to|someone (?:should|needs to)) (?:now |then |go |also )?(?:check|look (?:at|into)|roll|revert|restart|try|deploy|ship|page|escalate|compare|dig|profile|test|verify|patch|fix|scale|drain|pull|capture|monitor|watch|take a (?:heap|thread|dump))\w{0,4}'
    - '下一步|接下来|待办|后续|(?:准备|打算|计划)(?:先|去)?(?:回滚|重启|扩容|排查|查|看|发|修)|我[去来](?:查|排查|回滚|重启|抓)|还需要'

# What a change and its undoing may have in common, when they share no word.
levers:
  scale: ['scal(?:e|ed|ing)', 'replicas', '扩容?|缩[容回]|副本']
  silence: ['(?:un)?silenced?', 屏蔽]
  cordon: ['(?:un)?cordon(?:ed)?']

cues:
  not_yet: [will, 'i''ll', 'we''ll', 'needs? to', must, should, remember, later, once, until, 'not', '\w{2,6}n''t', '记得|之后|稍后|回头|需要|还没|没有|再|要']
  any_change: ['temporar\w{1,3}', now, '(?:dis|en|re-?en)abled', 'turned|switched|flipped|set|changed|bumped|raised', 'prod\w{0,6}', '临时|暂时|已经|恢复|重新|线上']
