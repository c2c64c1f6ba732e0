# One thread, and what might be said after it, for fit_follow_ups.py. Model-written and model-labelled.
# A lookup is given with part of its answer, or null if the thread has none.
thread:
  - [U1, 'booking-api is handing out 503s, trace 6e340b9cffb37a989ca544e6bb780a2c']
  - [U2, 'fare-quote hit deadline exceeded talking to postgres: trace_id=4bf5122f344554c53bde2ebb8cd2b7e3']
  - [U3, 'seat-map-6f8b7d9c55-m4zrt looks healthy but seat-map-7c9d5f6b84-x2kqp ran out of memory']
  - [U3, 'reproduced on staging with dbc1b4c900ffe48d575b5da5c6380401']
  - [U1, 'we went from v2.7.1 to v2.8.0 this morning, commit 9fc31ab']
  - [U2, 'errors peaked between 08:10 and 08:35. customers see ERR_SEAT_TAKEN']
  - [U1, 'the leader is 10.4.0.7 and the standby is 10.4.0.8']
  - [U3, 'firmware 7.1.4 is on cluster air-live-a, air-live-b is the spare']
  - [U4, '支付服务空指针了，traceId：084fed08b978af4d7d196a7446a86b58']
  - [U2, 'the vendor is on cluster air-ext-9, not the usual cluster air-ext-3']
lookups:
  'which cluster is the vendor on': air-ext-9
  what did @U4 paste?: 084fed08
  '@U4 刚才贴了啥': 084fed08
  "send me fare-quote's": 4bf5122f
  "can I have booking-api's as well": 6e340b9c
  "and fare-quote's?": 4bf5122f
  'which is it for booking-api': 6e340b9c
  'which firmware are we on?': 7.1.4
  'what firmware was that': 7.1.4
  'who is the leader?': 10.4.0.7
  "what's the leader called": 10.4.0.7
  'what do customers see?': ERR_SEAT_TAKEN
  'fare-quote 的发我一下': 4bf5122f
  'booking-api 的是多少': 6e340b9c
  '从库叫什么': 10.4.0.8
  '支付的再贴一遍': 084fed08
  'fare-quote 的也要': 4bf5122f
  'when did errors peak?': '08:10'
  'what was that trace again?': 084fed08
  'what was the trace id?': 084fed08
  'that trace again please': 084fed08
  '刚才那个 trace 是多少': 084fed08
  'what was the pod name again?': x2kqp
  "what's the bad pod?": x2kqp
  "which pod didn't crash?": m4zrt
  "@U3's trace?": dbc1b4c9
  'who posted the fare-quote trace?': 4bf5122f
  'do we have a trace for fare quote?': 4bf5122f
  "what's the trace where the database was involved?": 4bf5122f
  'which trace should I quote for fare-quote': 4bf5122f
  'pod that ran out of memory was': x2kqp
  "got one for fare-quote? paste it": 4bf5122f
  "I'd like booking-api's, thanks": 6e340b9c
  "what was fare-quote's again": 4bf5122f
  'so which is right for fare-quote': 4bf5122f
  'same for booking-api please': 6e340b9c
  'name of the spare cluster': air-live-b
  'name of the pod that keeps running out of memory': x2kqp
  'id of the trace that is timing out': 4bf5122f
  'trace about the null pointer, do you still have it?': 084fed08
  'we timed out on postgres somewhere, trace?': 4bf5122f
  'something was throwing 503s. which trace': 6e340b9c
  "I'm after the trace where it crashed on a null": 084fed08
  'for the auditors I need every trace id': 084fed08
  'all the trace ids so far': 084fed08
  'oldest trace': 6e340b9c
  'timeout trace': 4bf5122f
  'is there a trace on fare-quote?': 4bf5122f
  'who is the standby? ip please': 10.4.0.8
  'error code?': ERR_SEAT_TAKEN
  'commit sha': 9fc31ab
  'pod thats healthy': m4zrt
  'spell out 4bf512 for me': 4bf5122f
  'long form of dbc1b4': dbc1b4c9
  'I only copied 6e340b, the rest?': 6e340b9c
  '4bf512 是哪个，我没记全': 4bf5122f
  '内存不够的 pod 名字': x2kqp
  '备用的集群是': air-live-b
  '哪个集群可以拿来顶一下': air-live-b
  '空指针那条也来一个': 084fed08
  '超时那条给我看看': 4bf5122f
  '主库叫啥来着': 10.4.0.7
  '固件是几版': 7.1.4
  '最早那条链路': 6e340b9c
  '预发那条': dbc1b4c9
  'give me the baggage trace': null
  "what's the booking-worker trace?": null
  "what's the timed out shipping trace?": null
  'which trace had the deadlock?': null
  'trace with the certificate error?': null
  '磁盘满的那条 trace 是哪个': null
  'all the loyalty-api traces': null
  'first trace from the baggage service': null
  '库存的 trace 都列一下': null
  "what's the slow baggage trace?": null
  'crashed pod of the loyalty-api': null
  'last trace of the refund service': null
for_the_bot:
  - why is booking-api slow?
  - booking-api is timing out
  - booking-api is down, help
  - is booking-api ok?
  - is fare-quote still slow
  - check booking-api
  - take a look at fare-quote please
  - can you look at booking-api?
  - "what's up with booking-api?"
  - what is going on with fare-quote
  - what happened?
  - what happened to booking-api?
  - what is slow?
  - give me a summary of booking-api
  - what does fare-quote depend on?
  - which endpoint of booking-api is slow?
  - what is the error rate of booking-api?
  - booking-api 的错误率是多少
  - 支付有什么依赖
  - what is failing in staging?
  - how is postgres doing
  - how do we fix the 503s?
  - what should we do about booking-api?
  - who owns booking-api?
  - who is on call for fare-quote
  - show me the latency of fare-quote
  - show me the logs for booking-api
  - tell me why customers see errors
  - find out why postgres is slow
  - when did it start?
  - when will booking-api be back?
  - booking-api 503s since the deploy
  - which instance failed between 14:30 and 15:00?
  - pods are crashing since the deploy
  - seat-map pods keep timing out, take a look
  - seat-map pods are out of memory
  - the new version is throwing errors
  - should we restart the pod?
  - should we roll back that commit?
  - is the pod back up?
  - is that version safe?
  - "what's the status of the pod?"
  - how much memory does the pod have?
  - why did the pod crash?
  - 为什么支付这么慢
  - 支付又超时了
  - 支付服务报错了，帮忙看下
  - 看下 booking-api
  - booking-api 怎么了
  - booking-api 现在正常吗
  - fare-quote 是谁负责的
  - 支付那边在搞什么
  - 要不要重启这个 pod？
chatter:
  - the pod is fine now
  - got a trace, one sec
  - anyone have a trace?
  - can someone restart that pod?
  - can you restart the pod?
  - which one do you prefer?
  - what a weird trace
  - "I'll grab a trace"
  - need a trace before we go further
  - can you paste the stack trace?
  - restarting the pod again
  - restart the pod?
  - pod restarted?
  - new version?
  - what version of kubectl do you use?
  - can someone get a trace from the mobile side?
  - I opened that trace, nothing there
  - the fare-quote trace is the interesting one
  - first trace looks the same
  - thanks for the trace
  - good one
  - 我看一下这个 trace
  - pod 重启了吗？
  - pod 一直在重启，帮忙看看
  - 这个版本没什么改动
  - 谁有新的 trace？
  - 第一条 trace 我看过了
  - I wish the traces had more tags on them
  - the trace viewer keeps logging me out
  - that trace is huge
  - trace is loading, hang on
  - traces from mobile never have a user id
  - pods coming back one by one
  - pods all green
  - two pods left
  - nice trace
  - ugh, pods
  - half the pods are on the old version
  - any objections to bouncing the pods?
  - who has access to that cluster?
  - how long do we keep traces?
  - how many pods does it need?
  - where do I find traces for the batch jobs?
  - what does that error code even mean
  - which team owns that host?
  - which version do we want to ship tomorrow?
  - what cluster should we use next time
  - does the trace show the query?
  - did the pod come back?
  - can I delete that pod?
  - could you attach the trace to the ticket later
  - please put the service name next to each trace
  - send the vendor a trace when you have one
  - I will post a trace in a minute
  - I can't open the trace
  - grabbing a trace now
  - no trace for that yet
  - drop the fare-quote one, it has always done that
  - version bump went fine
  - the commit message says nothing
  - one more and we are done
  - that one is on me
  - the other one was worse
  - same as the last one
  - a trace would help here
  - last trace I saw like this was in March
  - we need a bigger instance
  - this cluster is cursed
  - trace 打不开
  - trace 等下我再抓
  - 这条链路看不懂
  - 链路太多了，先看一条
  - pod 起来了
  - pod 还在拉镜像
  - 机器够吗？
  - 集群谁在管？
  - 版本先别动
  - 下个版本再修
  - 这个错误码文档里没有
  - trace 在哪个平台看？
  - 那条我也看到了
  - 给厂商发一条 trace 吧
  - 我再发一条
  - 哪个 pod 都一样
  - 等会儿把 trace 贴到复盘里
  - 一条一条来
  - 实例要不要加两台
