# How people ask about the memory itself. A form must fit the whole message, so that "for the handover, what was
# that trace?" is left to others. Its groups are what the request is about. `<name>` stands for one of the parts,
# and a part may use those below it.

parts:
  opening: '(?:[\s,:.!]|(?:hey|hi|ok|okay|so|please|pls|(?:can|could|would|will) (?:you|u)|and|remind me|btw)\b|请(?:问|你)?|麻烦你?|帮我们?|帮忙|能不能|可以){0,8}'
  closing: '(?:[\s,.!?。]|please|pls|thanks|[吗呢吧啊呀么]|谢谢){0,8}'
  here: ' (?:so far|here|right now|now|(?:of|from|in|about|on|for) (?:this|the|our) (?:thread|incident|conversation|chat))'
  arrival: '(?:<shift>[ ,.!。-]{1,3}){1,2}(?:(?:please|pls|(?:can|could) (?:you|u)) |请|帮我们?|帮忙|麻烦你?)?'
  shift: '(?:i |i''m |i am )?(?:just (?:joined|got here|got paged|woke up)|joining late|back|taking over(?: from @?\w+)?|handing (?:over|off)(?: to @?\w+)?|(?:going |signing |logging )?off(?: shift| call)?)|@?\w+ (?:is taking|takes) over|end of (?:my )?shift|shift change|我?刚(?:进来|加入|来|到|上线)|我?(?:来接手|要?下班了|回来了|要?交班了)|交[接班]?给 ?@?\w+ ?了?'
  we: 'i|we|u|you|anyone'
  yet: '(?: (?:so far|already|yet|still|here|now|right now|again|in this thread))*'
  produce: '(?:(?:give|get|send|show) (?:me|us)|write(?: up| me| us)?|draft|prepare|do|make|generate|post|(?:i|we) need|(?:can|could) (?:i|we) (?:get|have)|time for) '
  since: '(?:since|after|from|in the (?:last|past)|over the (?:last|past)) .{1,60}?'
  自: '.{1,30}?(?:以来|以后|之后|后|到现在|至今)|(?:最近|过去).{1,12}?(?:小时|分钟)[内里]?'
  earlier: 'before|previously|in the past|earlier (?:incidents?|threads?)|last (?:week|month|year|time)'
  kin: '(?:similar|related|past|previous|prior|earlier|other|old) (?:(?:similar|past) )?(?:incidents?|cases?|outages?|threads?|occurrences?)|precedents?'
  以前: '以前|之前|过去|历史上|曾经|从前|往常'

forms:
  pin_this:
    - '(?:pin(?: this)?|remember(?: this)?|记住|置顶|记一下) ?:.+'
    - '(?:记住|记一下)[, ].+'
  why_forgotten:
    - '(?:why|how come) (?:did you |have you |do you |you(?:''ve| have)? )(?:forg[eo]t(?:ten)?|los[et]|drop(?:ped)?|not remember)(?: about)?(?: (.+?))?'
    - '(?:why|how come) (?:don''t you|can''t you|didn''t you|you don''t|you can''t) (?:remember|recall|keep)(?: (.+?))?'
    - 'why (?:was|is) (.+?) (?:forgotten|not remembered|(?:not in|gone from|missing from) your memory)'
    - '你?(?:为什么|为啥|怎么)你?会?(?:忘记|忘掉|忘|不记得|没记住|记不住)了?(.*?)了?'
    - '你?(?:为什么|为啥|怎么)你?把(.+?)给?(?:忘记|忘掉|忘)了?'
  contents:
    - '(?:(?:tell|show) me )?what (?:do |can |all do )?you (?:still |currently )?(?:remember|recall|have in (?:your )?memory)<here>{0,2}'
    - 'what(?:''s| is| have you| do you have)(?: got)? (?:in your memory|pinned|remembered|kept)<here>{0,2}'
    - '(?:(?:show|list|dump)(?: me)? )?(?:your |the )?pins|(?:show|list|dump)(?: me)? (?:your )?memory|your memory'
    - '你?(?:现在|目前)?[都还]{0,2}(?:记得|记住了?|记了|记着|记下了)(?:些?(?:什么|啥)|哪些)(?:内容|东西|信息)?'
    - '你的记忆里?(?:都?有些?什么)?|有哪些置顶'
  unpin: ['unpin(?: (.+?))?', '取消置顶(.*?)']
  pin: ['pin(?: (.+?))?', '置顶(.*?)', '把(.+?)置顶']
  forget: ['forget([ :].+?)', '(?:忘掉|忘记(?!了))(.+?)', '把(.+?)(?:忘掉|忘了吧)']
  # About the thread, beyond doubt.
  news:
    - '<arrival>?what (?:did|have) i miss(?:ed)?(?: (<since>))?'
    - '<arrival>?(?:what(?:''s| is) new|any(?:thing new| news| updates?))<here>? (<since>)'
    - 'what(?:''s| has)? (?:changed|happened)<here> (<since>)'
    - '(?:what(?:''s| has| is)?|(?:has )?anything) (?:changed|happened|new) since (?:the |my |our )?(?:last |previous )?(?:hand-?(?:over|off)|summary|recap|i left)'
    - '<produce>?(?:an? )?(?:catch me up|hand-?(?:over|off)|summary|recap|updates?) (<since>)'
    - '<arrival>?(<自>)?,? ?我(?:错过|漏掉?)了(?:什么|啥|哪些)'
    - '(?:上次)?交[接班](?:以来|以后|之后|后),?都?有(?:什么|啥|哪些)新?(?:变化|进展|情况)'
    - '(<自>),? ?都?有(?:什么|啥|哪些)(?:新?进展|新消息|新情况)'
  # About the thread only if it has had a handover or a report. Otherwise it is about the system.
  changes:
    - 'what(?:''s| has| have)? changed (<since>)'
    - '(<since>),? what(?:''s| has)? changed'
    - '(<自>),? ?都?(?:有|发生了)(?:什么|啥|哪些)新?变化'
  handover:
    - '<arrival>?<produce>?(?:an? |the )?(?:quick |short |brief |shift )?(?:hand[ -]?(?:over|off)(?: (?:summary|notes?|report))?|summary|recap|tl;? ?dr|sitrep)<here>{0,2}(?: (?:for|to) (?:@\w+|the next \w+|(?:the )?[\w-]+ (?:shift|team)))?'
    - '<arrival>?(?:summari[sz]e|recap|sum up)(?: (?:this|the|our) (?:thread|incident|conversation)| this| it| everything)?<here>?(?: for (?:me|us|@\w+|(?:the )?hand-?over|the next \w+))?'
    - '<arrival>?(?:catch (?:me|us|@\w+) up|fill (?:me|us|@\w+) in|(?:bring|get) (?:me|us|@\w+) up to (?:speed|date)|where (?:are we(?: at)?|do (?:we|things) stand)|what do we know|what(?:''s| has) happened so far)<here>{0,2}'
    - '<arrival>?(?:给我|[写做来出]|生成|整理)?(?:一?[个份下])?(?:交[接班]|总结|小结|汇总|梳理|同步)(?:一?下)?(?:总结|摘要|记录|说明|文档|报告|(?:这个|目前的?|当前的?|现在的?)?(?:讨论串?|情况|进展|事故|故障))?'
    - '<arrival>?(?:现在|目前)的?进展(?:如何|怎么样|到哪了)'
  full_handover:
    - '<produce>?(?:an? |the )?(?:full|whole|complete|long) (?:hand[ -]?(?:over|off)|summary|recap)|hand[ -]?(?:over|off),? (?:in )?full'
    - '(?:给我)?(?:完整|详细)的?(?:交[接班]|总结)(?:摘要)?'
  forbidden:
    - '(?:what|anything|is there anything)(?: that)? (?:(?:am|are) <we> not|<we>(?:''m| am|''re| are) not|aren''t <we>) (?:allowed|supposed|meant) to (?:do|touch)<yet>'
    - '(?:what|anything|is there anything)(?: that)? (?:(?:can|should|must) <we> not|(?:can''t|shouldn''t|mustn''t) <we>|<we> (?:can''t|cannot|shouldn''t|should not|mustn''t|must not)|not to) (?:do|touch)<yet>'
    - '(?:what(?:''s| is)|(?:is )?anything) (?:still )?(?:forbidden|prohibited|banned|off.limits|not allowed)<yet>'
    - '(?:(?:are there )?any |what are the |list (?:the )?|show (?:me )?(?:the )?)?(?:prohibitions|restrictions|don''ts|no.gos)<yet>'
    - '(?:现在|目前)?(?:有没有|有?(?:什么|啥|哪些))(?:事情?|操作|东西)?是?(?:不能|不许|不可以|禁止)(?:做|动|碰|操作|事项)?的?(?:事情?|操作)?|(?:不能|不许)(?:做|动|碰)(?:什么|啥|哪些)'
  ruled_out:
    - '(?:what(?:''s| is| was| has| have| did)?|(?:is |was |has )?anything)(?: <we>)?<yet>(?: been| got)? (?:ruled? out|eliminated?|excluded?)<yet>'
    - '(?:我们|目前|现在)?都?已?经?排除了?(?:什么|啥|哪些)(?:原因|可能)?了?|(?:什么|哪些)(?:原因|可能)?已?经?被?排除了'
  to_undo:
    - '(?:what(?:''s| is| else)?|(?:is there )?anything)(?: (?:do )?<we>)?(?: still)?(?: (?:left|needs?|ha(?:ve|s)))? (?:to (?:be )?)?(?:undo(?:ne|ing)?|revert(?:ed|ing)|put back|clean(?:ed)? up)<yet>'
    - '(?:what(?:''s| is)?|(?:is there )?anything)(?: (?:do )?<we>)? (?:still(?: needs?| have)?|left) to revert<yet>'
    - '(?:(?:what|which|any|list|show)(?: are)?(?: the)? )?temp(?:orary)? changes(?: (?:are|is))?<yet>(?: (?:in place|active|left|there|to undo))?'
    - '还?有?(?:什么|啥|哪些)(?:临时(?:变更|改动|操作))?还?(?:需?要|没有?)(?:恢复|撤销|还原|改回去?来?)的?|还?有(?:什么|啥|哪些)临时(?:变更|改动|操作)'
  tried:
    - 'what(?:''s| was| has| have| did)?(?: <we>)?<yet>(?: been)? (?:tried|try)<yet>|what (?:didn''t|hasn''t) (?:work|help)(?:ed)?<yet>'
    - '(?:我们)?都?已?经?(?:试过|试了|尝试过)了?(?:什么|啥|哪些)(?:办法|方法|操作)?了?'
  permission:
    - '(?:(?:can|may|could) (?:i|we)|(?:am i|are we) (?:allowed|ok|clear|free|good) to|(?:is it |would it be )?(?:ok|okay|safe|fine|alright|allowed) (?:(?:for (?:me|us) )?to|if (?:i|we))) (?:just |now |safely |go ahead and )?(.+?)'
    - '(.{0,40}?)(?:可不可以|能不能|能否|可以|允许|(?<![可功性])能)(?:先|直接|现在|马上){0,2}(.+?)'
  seen_before:
    - '(?:what (?:fixed|solved|caused|worked|helped|was (?:it|the (?:fix|cause)))|how (?:did (?:we|they|you) (?:fix|solve)|was)|what did (?:we|they) do)(?: (?:it|this|that))?(?: fixed| solved)? (?:the )?(?:last time|previously|last (?:week|month))'
    - '(?:is (?:this|it) )?(?:the )?same (?:(?:thing|issue|problem|one|incident|cause) )?as (?:on |the )?(?:(?:last )?(?:mon|tues|wednes|thurs|fri|satur|sun|yester)day|last (?:time|night|week(?:end)?|month)|other day|before)(?:''?s)?(?: (?:incident|outage|one))?'
    - '(?:这次?个?)?(?:是不是)?[跟和与](?:上一?次|昨天|前天|上个?月|上?周[一二三四五六日末]?)(?:那次|的)?是?(?:一样|同一个)的?(?:问题|原因)?'
    - '(?:(.*?)[,.!?] ?)?(?:(?:have|has|haven''t|did|didn''t) (?:we|you|anyone|anybody|someone) )(?:ever |already )?(?:seen?|had|have|hit|encounter(?:ed)?|(?:run|ran) into|come across|dealt with|experienced?) (.*?) ?<earlier>((?: (?:in|on|for|with) .+?)?)'
    - '(?:(.*?)[,.!?] ?)?(?:has|have|did|hasn''t) (.+?) (?:ever )?(?:happen(?:ed)?|occur(?:red)?|come up|been seen|done (?:this|that)) <earlier>((?: (?:in|on|for|with) .+?)?)'
    - '(?:(.*?)[,.!?] ?)?(?:ever )?seen (this|that|it|(?:any|some)thing (?:like this|similar)) before'
    - '(?:(.*?)[,.!?] ?)?(?:have|has) (?:we|you|anyone) (?:ever seen (.+?)|(?:seen|had) (?:any|some)thing (?:like (?:this|that)|similar))'
    - '(?:(.*?)[,.!?] ?)?(?:(?:are|were|is) there |do we have |have we had |(?:find|show(?: me)?|list|search(?: for)?|look for) )?(?:any |an? )?<kin>((?: (?:like|of|in|on|for|with|to|about) .+?)?)'
    - '(?:(.*?)[,.!?] ?)?(?:is (?:this|it) (?:an? )?(?:known|recurring|repeat)(?: issue| problem| incident| failure)?|(?:does (?:this|it) )?(?:(?:look|sound)s? familiar|rings? (?:a|any) bells?)|when did (?:this|it) last happen|when was the last time this happened)'
    - 'search (?:the |your )?history(?: for)?:? (.+?)'
    - '(.*?)<以前>(.*?)(?:有没有|是否|是不是)(?:也|有)?(?:见|遇到|碰到|出现|发生|出|有)过(.*?)'
    - '(.*?)<以前>(.*?)(?:见|遇到|碰到|出现|发生|出|有)过(.*?)(?:[吗么没?]|没有)'
    - '(.*?)(?:有没有|是否有|有无|[查找搜]一?下)过?(?:类似|相似|历史)的?(.*?)(?:问题|故障|事故|案例|情况|记录)'
    - '(.*?)(?:有|见过|遇到过)过?(?:类似|相似)的?(.*?)[吗么没]'
    - '(.*?)是(?:不是)?(?:已知|老)问题[吗么?]'

  only_looking: ['(?:re-?)?(?:run|restart) (?:a |the |this |that )?(?:query|diagnosis|investigation|analysis|check|report).*', '.*(?:帮|给我|看|查|告诉|总结|什么|啥|怎么|哪|多久).*']
  object_first: ['[把给对].+']
  any: ['(?:an?|any|the|什么|哪些|哪个)?']
  since_handover: ['.*(?:hand-?(?:over|off)|summary|recap|交[接班]).*']

  # How an order points at a message.
  my_last: ['my (?:last|previous) message', 'what i just (?:said|posted|pasted)', '我的?(?:上一条|刚才那条|刚才[说发]的)(?:消息)?']
  the_last: ['the (?:last|previous) message|(?:this|that) message|the (?:message )?above', '(?:上一条|上面那?条|[这那]条)(?:消息)?']
  pronoun: ['(?:about )?(?:this|that|it)|这个|那个|它|']
  my_words: ['(?:what i said|my message) about (.+?)', '我[说发]的关于(.+?)的(?:消息|话|那条)']
  words:
    - '(?:the message|what \S+ said) about (.+?)'
    - '关于(.+?)的(?:消息|话|那条)'
    - '["''「`](.+)["''」`]'

# What people call the things that each mask hides.
masks:
  '[secret]': '\b(?:secret|password|passwd|token|key|credential)s?\b|密码|口令|密钥|秘钥|令牌'
  '[phone]': '\b(?:phone|mobile)\b|\w''s number|电话|手机'
  '[card]': '\[card\]|\bcard number|卡号'
  '[id number]': '\b(?:id number|ssn|national id|social security)\b|身份证'

# Words that stand for the trouble without describing it.
vague: '\b(?:(?:any|some)thing|similar|kind|sort|issue|problem|error|failure|symptom|alert|pattern|outage|behaviou?r)s?\b|这[种样类]|类似|相似|同样|问题|故障|情况|现象|报错|错误|告警|事故'
