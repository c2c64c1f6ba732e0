# Ways of asking for what the bot can do, for mentions that no pattern reads. Examples are separated by " | ".
# `en` and `zh` are wordings that the patterns do read. Nothing that changes anything belongs under `requests`.

requests:
  recovery:
    en: is it recovering?
    zh: 恢复了吗？
    examples: >-
      fixed yet? | is it fixed | all good now? | are we ok now | we back? | all clear? | is it over
      | can we stand down | are we in the clear | did that do anything | any luck with the fix | did the fix take
      | any better | is it getting better | still bad? | still on fire? | are we still down | has it settled
      | is it stable now | things looking up? | safe to close the incident? | can i go back to sleep
      | is the bleeding stopped | has it cleared up | sorted? | working again? | any change after the restart
      | current status of the fault | are we done here | we good? | we ok | are we healthy again
      | is everything back | did it come back | so is it resolved or not | is the fix holding | still seeing it?
      | has it gone away | any sign of improvement | is it trending the right way | can i call it
      | can we downgrade the incident | is it dying down | still an issue? | how are we looking | did we get it
      | 好了没 | 现在没事了吧 | 修好了吗 | 稳住了吗 | 止血了没 | 可以收工了吗 | 还挂着吗 | 有起色吗 | 缓过来没
      | 刚才的操作见效了吗 | 能解除故障了吗 | 没问题了吧 | 现在行了吗 | 算解决了吗 | 是不是过去了 | 有改善没
      | 服务回来了吗
  cause:
    en: what was the root cause?
    zh: 根因是什么？
    examples: >-
      so what was it | what caused all this | what did it turn out to be | whats your theory | best guess?
      | your take? | what do you think it is | remind me of the cause | cause in one line
      | explain the problem simply | eli5 | what triggered it | who is the suspect | bottom line?
      | which component is the source | where is it coming from | what was the diagnosis again
      | what was it in the end | whats the story behind the failure | why did this happen | what set it off
      | what do you reckon | whats your read on it | leading hypothesis? | most likely explanation
      | whats at the bottom of this | what are you blaming | one liner on the cause
      | what did we land on as the cause | 到底是啥引起的 | 最后查出来是什么 | 你觉得是哪的问题 | 一句话说下原因
      | 源头在哪 | 嫌疑最大的是谁 | 结论再说一遍 | 所以是啥原因 | 啥导致的 | 你的判断是什么 | 罪魁祸首是谁
  evidence:
    en: what is the evidence?
    zh: 证据是什么？
    examples: >-
      show me the error | what is the exact error message | paste the error text | what do the logs say
      | show the log lines | logs pls | got a stack trace? | what are you going on | prove it | back that up
      | how do you know | where did you get that from | show me the data behind it | what points to that
      | what did you see | what are the symptoms | which signals did you use | show the findings | receipts?
      | show me the actual error | whats the error | what error is it throwing | which exception
      | what does the error say | raw log line? | anything in the logs | error sample pls | why that service
      | how did you work that out | explain your thinking | what tipped you off | justify it | source?
      | 具体报什么错 | 把报错贴一下 | 日志里写的啥 | 错误信息发我 | 你怎么看出来的 | 有数据支撑吗 | 有哪些迹象
      | 报错是啥 | 异常信息是什么 | 看下错误日志 | 说说你的推理
  onset:
    en: when did it start?
    zh: 什么时候开始的？
    examples: >-
      when did this kick off | what time did it go bad | when did things go south | when was the first error
      | first sign of it? | when did it first show up | since what time | how far back does it go
      | when did it break | starting time? | when did we first see this today | when did it kick in
      | what time did the errors begin | first occurrence? | when did it go wrong | when was it last healthy
      | how long ago did this appear | earliest sign | 几点出的事 | 最早是什么时候 | 从哪个时间点坏的
      | 第一次报错是几点 | 啥时候挂的 | 什么时候出现异常的 | 啥时候冒出来的
  duration:
    en: how long was the outage?
    zh: 故障持续了多久？
    examples: >-
      how many minutes were we out | total downtime | how long did it go on | how long were users hit
      | time to recover? | ttr? | how long have we been at this | start and end times | outage length
      | how long has this been going | how long did it take to recover | how long were we broken for
      | minutes of impact? | how long did the whole thing take | how long start to finish | length of the incident
      | 一共断了几分钟 | 前后多长时间 | 停了多久 | 故障起止时间 | 花了多久恢复 | 总共多久 | 断了多长时间
  confidence:
    en: how sure are you?
    zh: 你有多大把握？
    examples: >-
      is that a guess | how solid is that | you positive about this | would you bet on it
      | what are the odds you are right | could that be a false lead | is that confirmed | really?
      | how much should i believe this | is the diagnosis trustworthy | how certain is that | any doubt?
      | is that definite or a hunch | chance you are wrong? | can i rely on that | how strong is the case | 准不准
      | 你是猜的吧 | 这结论可信吗 | 会不会判断错了 | 真的假的 | 有几分把握 | 会不会误判
  gaps:
    en: what didn't you check?
    zh: 哪些没有检查？
    examples: >-
      anything you could not see | what data is missing | did you miss anything | what did you skip
      | any gaps in the data | which sources were unavailable | what could you not read | any signals missing
      | what is not covered by your report | where are you blind | did you have all the data | 有没有漏掉的数据
      | 缺哪些数据 | 有什么你看不到的 | 哪些数据没读到 | 有盲区吗
  impact:
    en: who is affected?
    zh: 影响范围多大？
    examples: >-
      are customers seeing this | do users notice | is it user facing | how many users does it hit
      | how far has it spread | is it everything or one service | what else is hit | anything downstream suffering
      | which services are hurting | how big a deal is this | whats the severity | any knock on effects
      | whats the fallout | is it just that one service | who is feeling this | are users hurting
      | is it customer visible | how widespread | is this hitting everyone | which other services suffer
      | what else went down with it | how much of the system is out | scope? | how serious is this | is this a sev1
      | is it contained | 用户有感知吗 | 客户受影响没 | 还连累了哪些服务 | 下游有事吗 | 是全挂还是部分 | 事大不大
      | 多少用户中招 | 范围有多广 | 别的服务有没有被带挂
  alerts:
    en: which alerts are still firing?
    zh: 还有哪些告警？
    examples: >-
      are we still getting paged | has the pager gone quiet | anything still red | pages stopped? | alert status
      | what paged us | alarms cleared? | what is alerting | pager still going? | any open pages
      | did the alerts clear | are the alarms quiet | how many alerts are left | is monitoring green
      | still alerting? | 还在报警吗 | 告警停了没 | 告警情况 | 还有没消的告警吗 | 告警都消了吗 | 还有几条在响
  changes:
    en: what got deployed?
    zh: 最近发布了什么？
    examples: >-
      did it begin after the release | was this right after a config push | does it line up with a deploy
      | did someone push something | what went out today | last deploy? | when was the last release
      | recent rollouts | list the deploys | any config changes | did anybody flip a flag | is a release to blame
      | what shipped before this | new version lately? | anything ship today | did it start after the config push
      | was there a rollout before this | what was released lately | any deploys around then
      | what got merged or shipped | who deployed last | did we change anything before it broke | deploy history
      | was config touched | latest release? | 是发版之后开始的吗 | 今天谁上线了 | 最近一次发布是啥时候
      | 有人动过配置吗 | 变更记录 | 跟上线时间对得上吗 | 今天发过版吗 | 出事前改了啥 | 是不是配置改动引起的
  growth:
    en: when will it be full?
    zh: 什么时候会满？
    examples: >-
      how much room is left | how close to the limit are we | how much runway | time left before it blows
      | will it last the night | will it hold until morning | when do we hit the ceiling
      | how long before it falls over | is it still climbing | how much disk is free | is the leak slowing
      | eta to oom | headroom? | how much time do we have | how long until it dies | how much space remains
      | is it about to run out | how near the cap is it | can it wait until tomorrow | how quickly is it filling
      | when does it max out | 还剩多少空间 | 离上限还有多远 | 能撑到明早吗 | 还有多少余量 | 涨得快吗
      | 多久会被打满 | 还能顶一会吗 | 快满了吗 | 还能坚持几个小时
  level:
    en: what are the numbers now?
    zh: 现在的指标是多少？
    examples: >-
      current numbers | give me the latest figures | what do the metrics read at the moment
      | what percent of requests fail at present | how slow is it at the moment | how much ram is it using
      | how hot is the cpu | latest readings pls | what is the response time like | how many errors per second
      | where is the error rate at | what is latency sitting at | memory right now? | how high is the load
      | how much traffic are we getting | what is p99 looking like | live numbers? | how full is the disk
      | 当前数值是多少 | 报一下最新指标 | 现在失败比例多高 | 内存用了多少 | 响应时间多长 | 现在 cpu 多高
      | 错误率现在啥水平
  trace:
    en: give me a failing trace
    zh: 给我一个失败的 trace
    examples: >-
      got a trace i can look at | need a trace id | trace pls | example of a bad request
      | link me one failed request | sample request that failed | something i can open in the tracing ui
      | point me to a request that errored | trace? | any trace to look at | find me a broken request
      | one example trace | show a slow request | can i see a request that failed | i want a trace to dig into
      | 来个 trace | 有 trace id 吗 | 找个失败请求的例子 | 给条调用链看看 | 随便给个出错的请求 | 有没有 trace 样例
  next_step:
    en: what do I run next?
    zh: 下一步执行什么？
    examples: >-
      whats the move | whats the plan | what would you do | suggestions? | recommendation?
      | how do we get out of this | im stuck, help | tell me what to do | walk me through the fix
      | give me the commands | rollback command? | what do i type | runbook pls | is there a playbook
      | quickest way to stop this | how to mitigate | any workaround | where do we go from here | what now
      | options? | what are my choices | what should we be doing | best course of action? | any advice
      | how would you fix it | what is the remedy | what do you suggest we try | first thing to do? | guide me
      | what is the command for that | steps to fix pls | how do i make it stop | 接下来咋办 | 该怎么处理
      | 有什么建议 | 怎么止血 | 给个命令 | 有预案吗 | 教我怎么修 | 然后呢 | 现在该干嘛 | 有啥办法 | 处理步骤是什么
      | 怎么解决
  handover:
    en: handover
    zh: 交接
    examples: >-
      im leaving, write a handoff for sam | notes for the next person on call | brief the next shift
      | my shift is over, sum it up for lee | pass this on to whoever is next | just got here, whats the story
      | i am new to this thread, brief me | give me the short version | gist pls | rundown please
      | overview of this thread | status update | where are things at | whats the latest | too long, didnt read
      | write a handoff | handoff notes pls | im off, do a handover for kim
      | handing over to alex, can you summarize | sum it up for dana | summary for my manager | brief me
      | bring the new person up to speed | just joined, what do i need to know | shift notes
      | give me the state of play | recap for the next oncall | condense this thread
      | quick summary of everything so far | what has gone on in here | 我下班了，给下一班写个交接
      | 给接班的人整理一下 | 刚来，说下前情 | 简单说下现在的状况 | 概括一下 | 进展到哪一步了 | 总结给接班同事
      | 帮我捋一下目前情况 | 写份交班记录 | 前面都聊了啥
  postmortem:
    en: write the postmortem
    zh: 写复盘
    examples: >-
      postmortem pls | pm draft | incident writeup | write this up | draft the incident doc
      | put together the retro | document this incident | rca doc please | timeline | give me a timeline of events
      | sequence of events | what happened when, in order | chronology of the incident | need the incident report
      | start the post mortem doc | write the rca | after action report | incident review draft | timeline pls
      | build a timeline | list the events with times | can you do the writeup | 复盘文档 | 弄个事故报告
      | 整理下时间线 | 时间线 | 把经过写成文档 | 出个复盘 | 故障报告写一下 | 按时间列一下经过
  seen_before:
    en: have we seen this before?
    zh: 以前出现过吗？
    examples: >-
      didnt this happen already | havent we been here before | deja vu? | this again? | is this a repeat
      | is this the first time | how often does this happen | feels familiar, is it | what did sam do last time
      | who solved it the last time | how was it handled before | what was the fix back then
      | previous incident like this | any history on this | link to the earlier incident | didnt we just have this
      | did we not hit this recently | same as last week? | is it the same one as before
      | what did kim do last time | who fixed it last time | how did we get out of it last time
      | what worked the previous time | has it done this in the past | is this a regular thing
      | any past incidents that match | when did we last have this | 上次咋弄好的 | 上回是谁处理的 | 又是这个？
      | 是不是老毛病 | 这是第一次吗 | 前几天是不是也这样 | 上次咋修的 | 之前那次怎么处理的 | 跟上回一样吗
  forbidden:
    en: what is forbidden?
    zh: 有什么不能做？
    examples: >-
      is the freeze still in place | who said not to restart it | who told us not to touch that
      | anything i should stay away from | what should i leave alone | any hands off things
      | any rules i should know | what are the constraints | is that ban still on | why cant we touch it
      | what must i avoid | any do not touch list | is the flag freeze still on | who said not to touch the flag
      | who put the hold on restarts | is the no restart rule still active | what is locked down | anything frozen?
      | what are we told not to do | are restarts still blocked | any no go areas | 有啥禁忌 | 谁说不让动的
      | 封禁还有效吗 | 哪些东西别碰 | 有什么限制 | 还不让重启吗 | 谁禁止的 | 有哪些红线
  ruled_out:
    en: what is ruled out?
    zh: 排除了什么？
    examples: >-
      what do we know it is not | which theories are dead | dead ends so far | what has been cleared
      | which suspects are off the list | what did people already check | what is it not | what have we crossed off
      | what is already discounted | which causes were dismissed | what can i skip checking | 哪些可能性已经否了
      | 确定不是哪些原因 | 大家查过哪些方向了 | 哪些不用再查了 | 否掉了哪些猜测
  tried:
    en: what have we tried?
    zh: 试过什么？
    examples: >-
      what has been attempted | what did people do so far | actions taken so far | which fixes failed
      | list the attempts | what have we done already | has anyone tried anything | what has been done about it
      | what fixes were attempted | which mitigations did we apply | what did not work so far
      | what did sam already try | steps already taken | 做过哪些操作了 | 哪些办法没用 | 之前都尝试了啥
      | 已经采取了什么措施 | 目前做了哪些处理 | 试了哪些都不行
  to_undo:
    en: what is left to undo?
    zh: 还有什么要恢复？
    examples: >-
      any cleanup left | loose ends? | what hacks are still in place | what do i have to switch back
      | did we leave anything disabled | which workarounds need removing | anything to restore afterwards
      | what needs cleaning up | what temporary stuff is still on | anything to turn back on
      | what do we need to set back to normal | leftover mitigations? | any silences or overrides to remove
      | 有啥要收尾的 | 哪些临时措施还开着 | 有什么要改回去 | 善后还有哪些 | 还有啥没还原 | 事后要清理什么
  help:
    en: help
    zh: 帮助
    examples: >-
      how do i use you | what can i ask you | what are you for | list your commands | who are you
      | how does this bot work | usage | what do you do | what are your features | what questions do you understand
      | instructions for this bot | 你会干啥 | 怎么用你 | 你是谁 | 支持哪些命令 | 你有哪些功能 | 使用说明

# What the bot cannot answer or do. A mention that is nearest to one of these is refused.
beyond:
  diagnoses: >-
    find out what is wrong | can you debug this | dig into it | look into the errors | analyse this incident
    | why is it slow | why is it failing | why are we getting errors | figure out why it is down
    | now it is timing out too, why | check the logs and metrics | something else is failing, find it
    | run a diagnosis | latency is spiking, what is causing it | troubleshoot this | see if anything is wrong
    | 帮忙查一下原因 | 分析一下这个故障 | 为什么这么慢 | 为什么报错 | 看看哪里出问题了 | 定位一下问题 | 又报错了，查一下
  people: >-
    who owns this service | who is on call | which team runs it | is sam around | who should i escalate to
    | who has admin access | where is the bridge call | who approved it | who is the incident commander
    | did lee reply | who is priya | who maintains the gateway | whose service is that
    | who do i call at the vendor | is anyone from networking here | who is working on it | what did the vendor say
    | 这个服务归谁管 | 今天谁值班 | 负责人电话多少 | 该找哪个团队 | 谁在处理 | 联系谁
  operations: >-
    restart it | roll it back please | scale it up to ten | kill that pod | flush the cache | deploy the fix
    | run the migration | turn the flag off | fix it for me | drain the node | renew the certificate
    | silence the alerts | ack the page | close the incident | restart the gateway pls | bounce the pods
    | revert the deploy for me | add more replicas | increase the memory limit | fail over the database
    | block that ip | clear the queue | can you roll back | rotate the keys | 帮我重启一下 | 把它回滚 | 扩容到十个
    | 把告警屏蔽掉 | 帮我修一下 | 帮忙清下缓存 | 切一下流量
  errands: >-
    page the database team | open a ticket | file a bug | update the status page | email the customers
    | write an announcement for customers | draft a message to support | start a call | invite sam
    | remind me in ten minutes | tell me when it is over | keep watching it | schedule the review meeting
    | translate this | write a status update for support | draft a customer email | post this in the other channel
    | tell the boss | create a jira | ping the owner | set a timer | let me know if it gets worse | order pizza
    | 帮我建个工单 | 通知一下客户 | 拉个会 | 十分钟后提醒我 | 写个对外公告 | 呼叫值班的人 | 给客服写个说明
    | 转发到大群
  pictures: >-
    draw a graph | cpu chart please | plot the latency | link to the dashboard | take a screenshot
    | export it as csv | show the architecture diagram | get a heap dump | mem graph pls
    | show me a chart of errors | grafana link? | flame graph pls | 画个图 | 发下监控大盘链接 | 导出数据
    | 来张内存曲线
  orders: >-
    delete that message | drop what i said | keep this in mind | stop talking | be quiet | mark it as fixed
    | save this as the fix | that report is wrong | start over | 别说话了 | 删掉那条 | 标记为已解决
  facts: >-
    how much money did we lose | does this breach the sla | what does it cost | when does the certificate expire
    | which certificate is it | what is the timeout set to | how many replicas are there | which region is it in
    | what version is running | where is the repo | whats the password | is the cloud provider having an outage
    | could it be dns | is this an attack | when will it be fixed | what does this service do
    | what is a circuit breaker | how do i write a query | which cert | what is our slo
    | how much error budget is left | how many pods do we have | how do i get vpn access | when is the launch
    | what port does it use | what language is it written in | how many orders were lost | was any data lost
    | is it safe to deploy other things | what is the eta for a fix | could it be clock skew
    | why was it designed like that | 损失多少钱 | 配置的值是多少 | 有几个副本 | 代码在哪 | 什么时候能修好
    | 这个服务是干嘛的 | 是不是被攻击了 | 证书啥时候过期 | 数据丢了吗 | 怎么申请权限
  small_talk: >-
    whats the weather | what time is it | tell me a joke | lunch? | how are you | are you there | who won the game
    | write a poem | do you ever sleep | huh? | whats for dinner | what is the meaning of life
    | what is two plus two | whats the stock price | coffee anyone | 吃饭了吗 | 讲个笑话 | 在吗 | 几点下班
    | 今天天气怎么样

# Rivals only for a mention that is neither a question nor a request by its form.
statements: >-
  it is recovering | looks better now | that fixed it | we are good | all clear | we are back | it is over
  | still bad | nothing changed | the alerts have stopped | it started around noon | it lasted ten minutes
  | i am on it | looking now | taking over | i am off | back in five | sam is the incident lead
  | i paged the database team | we are rolling back | restarted the pod | we deployed this morning
  | i raised the limit | the disk is nearly full | customers are complaining | only a few users noticed
  | i think it is the cache | the cause was a bad config | we had this last month | same as last time
  | i will write the postmortem tomorrow | handover is done | i sent the update | the logs are clean
  | i have the trace | we tried that | the freeze is over | cleanup is finished | good bot | nice work
  | makes sense | you were right | not helpful | never mind | lol | ugh | sounds good | will do | fyi only
  | good night | 已经恢复了 | 好多了 | 我在看 | 我来处理 | 正在回滚 | 刚重启过 | 上午发过版 | 用户在投诉
  | 上个月也出过 | 复盘我明天写 | 交接完了 | 我先下了 | 干得好 | 有道理 | 算了 | 知道了

# Regular expressions, in any case. A mention that plainly asks for something to be done:
plain_request: >-
  \b(?:pls|plz|please|(?:can|could|would|will) (?:you|u))\b(?! (?:note|be aware|keep in mind))
  |(?:^|[,.;] )(?:(?:ok|now|just|go|and|hey) )*(?:write|draft|show|give|gimme|send|tell|get|fetch|find|list|make|create|open|file|draw|plot|export|explain|translate|remind|notify|ping|call|invite|escalate|silence|book|brief|sum|summari[sz]e|do an?|(?:i|we) (?:need|want))\b
  |^(?:page|restart|reboot|bounce|roll ?back|revert|scale|kill|drain|flush|run|fix|update|close|turn|increase|raise|add|block|clear|rotate|renew|deploy|schedule|set|post|email|ack) (?:the|it|that|this|an?|more|up|down|off|on|(?!done|ok|complete|\w+(?:ed|ing)$)\S+$)\b
  |^请(?!求)|帮我|帮忙|给我|麻烦|^(?:写|画|来|发|拉|建)一?[个份下张条]
# And a clause that plainly tells, by its subject and verb:
plain_statement: >-
  ^(?!wh|how)\S+ (?:\S+ ){0,3}(?:is|are|was|were|has|have|had|am|will|looks|seems)\b|^(?:i|we|they|it) (?:\w+ed|think|just)\b|^(?!any|some|every)\w+ing (?:the|it|an?)\b|^\w+ (?:done|\w+ed)$
  |^(?:i'?m|it'?s|that'?s|we'?re|fyi|btw|note)\b|^我们?(?:在|来|先|刚|已)|^(?:已经?|正在)
