# How people say that a fix did not help. See core/memory/text/lexicon.py for the format.

failure:
  # Enough beside the name of an action: "the rollback didn't help".
  outright:
    - '(?:did|does|has|have|is)(?:n''t| not) (?:really |seem to |even )?(?:help|work|fix|change|do|done|solve|improve|ma[kd]e)\w*'
    - 'no (?:luck|joy|dice|good|change|effect|difference|improvement|better)'
    - '(?:did|changed|fixed) nothing|(?:neither|nothing) (?:helped|worked|changed)|made (?:it|things) worse|to no avail|useless'
    - '(?:没有?|不|无)(?:啥|什么)?(?:用|效|管用|起作用|好使|解决|改善|好转|变化|恢复)|[也还]是?不行|没好'
  # Only after something that was done: "restarted it, still slow".
  persisting:
    - 'still (?:\w+ing|slow|down|broken|bad|high|full|red|the same|there|errors?|5\w\ws?)|same (?:errors?|thing|problem|issue)|came (?:right )?back'
    - '还是|还在|仍然|依然|依旧|照样|又挂'

cues:
  # The whole of what comes before the failure, when it does not say what was done.
  pronoun: ['^(?:\W|ok|nope|no|so|well|hmm|(?:i |we )?(?:tried|did)|that|it|this|(?:the|your|that) (?:fix|suggestion)|but|and)*$', '^(?:\W|[这那]个?|你的|方案|修复|办法|建议|我?试[了过]|了|也|还是)*$']
  not_done:
    - 'if|unless|in case|will|would|might|should|going to|about to|have(?:n''t| not)|not yet|last (?:time|week|month)'
    - '如果|要是|万一|还没|准备|打算|上次'
  done: ['(?:重启|回滚|回退|扩容|切换|切流|限流|清理).{0,30}[了过后]']
  clause_end: ['(?<=[,;:]) ', ' but ', ' - ', '[，；]|但是?']
