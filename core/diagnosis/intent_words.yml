# Regular expressions, matched in any case.

# Not a request, whatever else the sentence holds.
declined: >-
  \b(?:don'?t|do not|no need to|stop|never ?mind|i'?ll|i will|i'?m|i am|we'?ll|we'?re|we will|let me|thanks? (?:you )?for|thx for)(?: \w+)? (?:investigat|diagnos|look|check|dig|analy|run|re-?run|tak|find|figur|debug|troubleshoot)
  |^(?:please )?(?:don'?t|do not|never)\b(?! know| understand| get)
  |(?:不用|不要|别|无需|我来|我去|我先|我在|我正在|谢谢你?的?|感谢你?的?)再?(?:排查|诊断|分析|查|看|定位)
# Asks for something that was said, or for something else that the bot does.
lookup: >-
  \b(?:what|which|where)(?:'s| was| were| is| are) (?:that|those)\b(?! (?:\w+ )?(?:spike|about))
  |\b(?:what|which|where)(?:'s| was| were| is| are) (?:the|our|his|her|their) (?:\S+ ){0,3}(?:ids?|ip|address|url|link|ticket|version|name|number|code|message|hash|sha|port|command|runbook)\b
  |\b(?:what|which)\b.*\b(?:was it|did (?:we|you|i)\b)|\b(?:what|which)(?:'s| was| were)\b.*\bagain\W*$
  |\bwho (?:said|posted|mentioned|pasted|owns|is on)\b|\bremind me\b
  |\b(?:did|has|have) \S+ (?:say|said|mention|post|paste|share|rule)|\b(?:mentioned|posted|pasted|shared) (?:earlier|above|before)
  |\b(?:summari[sz]e|summary|recap|hand-?over|catch me up)\b
  |(?:刚才|之前|前面|上面)\S{0,8}(?:说|提|发|贴)[的到过]|那个.{0,16}(?:是多少|是什么|是啥|是哪个|叫什么|来着)|来着|谁[说发贴]的|总结|交接
requested: >-
  \b(?:investigate|diagnose|troubleshoot|triage|analy[sz]e|debug|rca|re-?run|retry|(?:take|have) (?:a|another) (?:quick |closer )?look
  |look(?: again| into| at)|dig in(?:to)?|figure (?:it |this )?out|find out|(?:try|run(?: it)?|check|go|once) (?:again|more)|run a diagnosis
  |(?:identify|determine|pinpoint|find|locate)\b.{0,40}\b(?:cause|reason|culprit|fault|problem|issue))\b
  |(?:^|please |pls |you )check\b|\bmind (?:checking|looking|taking a look)|^again\b|\bagain (?:for|since|from|with|between|but|over)\b|\bsame (?:thing |again )?(?:for|since|but)\b
  |\b(?:is|are) (?!you\b|that\b|it\b|this\b)(?:\S+ ){1,3}(?:ok|okay|alright|fine|up|alive|good)\b(?! (?:to|with|for|if|by)\b)
  |\b(?:what(?: the \w+| on earth)?|wt[fh])(?:'s|s| is| was| has| just| else| could be)? (?:broke|broken|breaking|happened|happening|going on|wrong|went wrong|failed|failing|up with|caus(?:ed|ing)|driving|behind|eating|the (?:root )?(?:cause|problem|issue|matter))\b
  |^(?:(?:and|now|ok|what about|how about),? )*(?:(?:since|from|between|around) \S*\d|(?:for |in )?(?:the )?(?:last|past) \S+|yesterday|(?:最近|过去)\S+(?:分钟|小时|天))
  |\bwhy(?:\W*$| (?:is|are|was|were|did|do|does|has|have|ca|wo)(?:n'?t)? (?!you\b))|\bsince when\b|\bwhen did \w+ (?:start|begin|break)
  |\bto blame\b|\bat fault\b|\bculprit\b|\b(?:kind|type|sort) of (?:fault|failure)|\bnot working\b
  |\bany ideas?\b|\b(?:anything|something)(?:'s| is| looks?| seems?)? (?:wrong|off|odd|unusual|broken|weird)\b|^root cause\W*$
  |排查|诊断|定位|分析|调查|[查看瞧](?:一?下|[查看瞧])|[再重]新?[查跑看试]|怎么了|怎么回事|咋了|咋回事|什么情况|啥情况|出了?(?:什么|啥)(?:问题|事)|(?<![没无])(?:什么|啥)(?:原因|问题|毛病)|哪儿?来的|谁的锅|[瞅瞄]|为什么|为啥|什么时候开始|(?:根因|原因)是?(?:什么|啥|在哪)
# A symptom is a request unless it is reported as over.
symptom: >-
  \b(?:slow\w*|down|fail\w*|broke\w*|erroring|errors|crash\w*|tim(?:ing|ed|es) ?out|timeouts?|latency|spik\w+|degrad\w+|stuck|hang\w*|flapping|restarting|oom\w*|outage|anomal\w+|unhealthy|worse|dropp\w+|[45](?:xx|0\d)s?|root cause|healthy)\b
  |\b(?:flaky|pegged|maxed|saturated|exhausted|throttl\w+|leak\w*|lag\w*|refus\w+|rejec\w+|unre(?:achable|sponsive)|unavailable|dead|dying|tank\w+|surg\w+|on fire|(?:back|pil|fill|blow|act)(?:ing|ed) up|through the roof)\b
  |(?<!\bi )\b(?:can'?t|cannot|unable to|won'?t|not able to) (?!(?:find|see|tell|remember|believe|wait|make|join|help|be|do)\b)\w+
  |(?:登录?|连接?|访问|加载|支付|下单|提交|[用起发收调刷进])不[上了通到来出去]|无法(?!参|到|确)|[扛顶撑]不住|白屏|毛刺|没(?:响应|反应)|炸|爆|[打跑占]满|满了|[积堆][压积]|[掉跌涨]了|暴[涨跌增]|泄[漏露]|(?:一直|不停|反复|频繁|老是?)在?重启|[很太偏过][高低]|延迟|丢包
  |慢|挂了|超时|报错|异常|故障|失败|崩|卡[住顿死]|不可用|打不开|飙|宕|抖动|告警|有问题|出问题|正常吗
# What lasts for a time without being trouble: people's plans, and calm.
arranged: >-
  \b(?:i|we|will|on[- ]?call|freeze|frozen|maintenance|meeting|away|ooo|stable|quiet|clean|fine|good|normal|changed)\b
  |我|会|值班|封[版网]|维护|请假|稳定|平稳|正常|变化
persists: '\b(?:still|again|but)\b|还是|仍然|依然|又'
over: >-
  \b(?:thanks?|thx|ty|cheers|fixed|resolved|recovered|gone|no longer|no more|back to normal|fyi|btw|note|you were right|(?:cause|it) was)\b
  |谢|辛苦|恢复了|已恢复|解决了|已解决|修好了|好了|收到|没(?:什么|啥)?问题
