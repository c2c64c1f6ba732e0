# Mentions after a card, by what they ask. Model-written and model-labelled. `other` is for the other responders.

recovery: >-
  is it recovering? | better now? | did the rollback work | has it recovered | are we back to normal? |
  is it still happening | any better | did that help? | are errors going down? | is it fixed? |
  still broken? | how's it looking now | did the restart fix it? | is it over? | is cart-api back? |
  are we good now | is latency coming down | rolled back, is it better now? | is it getting worse? |
  is the fix working | are we out of the woods? | has the error rate dropped | still seeing errors? |
  is it stable now? | can you check if it recovered | how are things now? |
  did scaling up make a difference? | is checkout still slow? | have the 5xx stopped? | recovered yet? |
  恢复了吗 | 好点了吗？ | 现在正常了吗 | 回滚有效果吗 | 还在报错吗 | 有没有好转 | 恢复了没 |
  重启之后好了吗？ | 错误率降下来了吗 | 现在怎么样了 | cart-api 恢复了吗 | 问题还在吗 | 看下恢复没有 |
  延迟下来了没 | 回滚生效了吗
impact: >-
  whats the blast radius | who is affected | what's the impact? | which services are affected? |
  how bad is it | what else is impacted? | are customers affected? | how widespread is this? |
  is anything else affected | blast radius? | how many users are hit? | what's the scope of this |
  影响范围多大 | 影响了哪些服务？ | 谁受影响了 | 影响面是什么 | 用户有影响吗 | 有多严重
changes: >-
  what got deployed | any recent deploys? | could it be the deploy? | was there a release? |
  did anyone deploy anything | is it the deploy | what changed? | what shipped today |
  any changes before it started? | was anything rolled out recently? | is this related to the release? |
  what went out | 最近有发布吗 | 是不是发版导致的 | 刚才上线了什么 | 有什么变更？ | 会不会是发布引起的 |
  有人改过东西吗
other: >-
  how sure r u | how sure are you | u sure? | how confident are you in that | r u sure | is that certain? |
  你确定吗 | 有几成把握 | 这个结论靠谱吗 | is it the db? | is it the database | is this a network issue? |
  db problem? | is it memory | maybe it's pricing? | what about the db? | is pricing the cause? | is it dns |
  是数据库的问题吗 | 是不是网络问题 | 跟数据库有关吗 | take a look | look again | what broke since 14:10? |
  check again please | what happened in the last hour | investigate pricing | what's going on since 2pm |
  re-run the diagnosis | pricing is throwing 500s now, why? | 再看看 | 重新排查一下 | 14:10 以来啥情况 |
  what's wrong in staging? | have another look | 最近一小时怎么回事 | who owns the billing contract? |
  whats the weather like | how do i get vpn access | can you order pizza | is the office open tomorrow |
  where do we keep the invoices | 今天谁值班 | 午饭吃什么？ | 这个要花多少钱 |
  the rollback worked for bob on his laptop | i am heading to lunch | customers have been told |
  we will review this on monday | it is recovering | deploy is scheduled for friday | 我去吃饭了 |
  客服已经通知了 | 正在恢复 | which pod was affected? | how long did the slow trace take? |
  which host was in the alert | what's the alert about? | is that ok? | any changes to the plan? |
  how long is bob out? | checkout is slow again, what is going on? | 成功率掉了，啥原因 |
  why is it still slow? | what fixed it last time?
health: >-
  is shop-db ok? | is pricing healthy | how is checkout doing? | is the db fine? | pricing ok? |
  anything wrong with pricing? | is gateway affected? | does shop-db look normal | how's pricing |
  shop-db 正常吗 | pricing 有问题吗 | 数据库没事吧 | checkout 怎么样 | gateway 受影响了吗 | pricing 还好吗
action: >-
  should we roll back? | do we need to roll back | should i restart it? | would a rollback help? | rollback? |
  is it worth scaling up | shall we revert the deploy | should we fail over? | time to roll back? | 要回滚吗 |
  要不要重启 | 需要扩容吗？ | 是不是该回滚 | 回滚能解决吗 | 该不该回滚
alerts: >-
  which alerts are still firing? | what's still firing | any alerts left? | are the alerts resolved? |
  is the alert still active | how many alerts are firing | have the alerts cleared | open alerts? |
  is anything still alerting? | 还有哪些告警 | 告警恢复了吗 | 告警还在吗 | 哪些告警还没恢复 | 还有多少告警 |
  报警消了没
growth: >-
  how fast is it growing | when will it be full? | how long until the disk is full |
  how much time do we have | when does it run out of memory? | what's the growth rate |
  how quickly is the disk filling up? | time to full? | how long before it ooms | is it still growing? |
  eta to 100%? | how long have we got | 磁盘还能撑多久？ | 涨得多快 | 什么时候会满 | 还有多久写满 |
  内存增长速度是多少 | 还在涨吗
duration: >-
  how long was the outage? | how long did it last | how long were we down? | what was the duration |
  when did it end? | when did it recover | total downtime? | how long was cart-api broken for |
  how long has it been down | 故障持续了多久 | 挂了多长时间 | 什么时候恢复的 | 影响了多久 | 几点结束的 |
  故障时长是多少
summary: >-
  what's going on | what's the root cause? | what happened? | so what's wrong | root cause? |
  what's causing this | wtf is happening | why is it slow | what's the problem | which service is at fault? |
  what did you find | why? | 啥情况 | 根因是什么？ | 怎么回事 | 什么原因 | 到底咋了 | 是哪个服务的问题 |
  现在什么情况 | 结论是什么 | 为啥挂了
trace: >-
  give me a failing trace | show me an example trace | got a bad trace id? |
  can i get a sample failed request | i need a slow trace | any trace that shows the error? |
  example trace pls | find me a trace with the error | do you have a failing trace | 给我一个失败的 trace |
  有没有报错的链路 | 来个慢请求的 traceid
