failing_cpu:
  en: "{service} is short of CPU"
  zh: "{service} CPU 不足"
failing_memory:
  en: "{service} is running out of memory"
  zh: "{service} 内存吃紧"
failing_network:
  en: "{service} has a slow or failing network"
  zh: "{service} 网络变慢或不通"
failing_code:
  en: "{service} is failing requests"
  zh: "{service} 请求处理异常"
failing_disk:
  en: "{service}'s disk is full or overloaded"
  zh: "{service} 磁盘已满或过载"
disk_filling:
  en: "{service}'s disk is filling up"
  zh: "{service} 磁盘正在写满"
memory_growing:
  en: "{service}'s memory use has been growing"
  zh: "{service} 内存占用持续增长"
disk_full:
  en: "{service}'s disk is all but full"
  zh: "{service} 磁盘已接近写满"
failing_crash:
  en: "{service} is down or crashing"
  zh: "{service} 宕机或反复崩溃"
failing_traffic:
  en: "{service} is under a surge of traffic"
  zh: "{service} 流量激增"
failing_database:
  en: "{service} has a database bottleneck"
  zh: "{service} 遇到数据库瓶颈"
failing_pool:
  en: "{service} is running out of pooled connections"
  zh: "{service} 连接池耗尽"
failing_certificate:
  en: "{service} has a certificate problem"
  zh: "{service} 证书有问题"
failing_config:
  en: "{service} has a bad configuration"
  zh: "{service} 配置有误"
failing_gpu:
  en: "{service} has a GPU fault"
  zh: "{service} 出现 GPU 故障"
failing_unknown:
  en: "{service} is degraded"
  zh: "{service} 性能下降"
slow_from:
  en: "{service} is slow, with signs pointing to {cause}"
  zh: "{service} 变慢，迹象指向{cause}"
cause_cpu:
  en: "CPU"
  zh: "CPU"
cause_memory:
  en: "memory"
  zh: "内存"
cause_network:
  en: "the network"
  zh: "网络"
cause_code:
  en: "the code"
  zh: "代码"
cause_disk:
  en: "the disk"
  zh: "磁盘"
cause_crash:
  en: "a crash"
  zh: "崩溃"
cause_traffic:
  en: "traffic"
  zh: "流量"
cause_database:
  en: "the database"
  zh: "数据库"
cause_certificate:
  en: "a certificate"
  zh: "证书"
cause_config:
  en: "its configuration"
  zh: "配置"
cause_gpu:
  en: "a GPU"
  zh: "GPU"
cause_unknown:
  en: "plain slowness"
  zh: "单纯变慢"
of_service:
  en: "{service}: {sentence}"
  zh: "{service}：{sentence}"
that_service:
  en: "the affected service"
  zh: "受影响的服务"
pasted:
  en: "pasted in the thread: {line:code}"
  zh: "讨论中贴出：{line:code}"
not_in_telemetry:
  en: "the telemetry for this window does not show it"
  zh: "该时段的遥测数据中没有相应迹象"
since_time: {en: "since {at:time}", zh: "始于 {at:time}"}
since_seconds: {en: "since {at:seconds}", zh: "始于 {at:seconds}"}
since_datetime: {en: "since {at:datetime}", zh: "始于 {at:datetime}"}
since_before:
  en: "since before {at:datetime}, where my data begins"
  zh: "在已读数据的起点 {at:datetime} 之前就已开始"
headline_found:
  en: "{statement}, {since}"
  zh: "{statement}，{since}"
headline_lead:
  en: "No clear cause yet. Best lead: {statement}, {since}"
  zh: "尚无明确根因。最可能的线索：{statement}，{since}"
headline_pasted:
  en: "Unconfirmed lead from the thread: {statement}"
  zh: "来自讨论的线索，尚未证实：{statement}"
headline_healthy:
  en: "I see nothing unusual in the {signals}"
  zh: "{signals}中未见异常"
headline_unexplained:
  en: "No cause found: the {signals} that I read do not explain it"
  zh: "未找到原因：已读取的{signals}无法解释该问题"
headline_no_data:
  en: "There is too little telemetry in this window to judge"
  zh: "该时段的遥测数据不足，无法判断"
headline_partial:
  en: "I cannot tell: part of the telemetry is missing, and the rest shows nothing"
  zh: "无法判断：部分遥测数据缺失，其余数据未见异常"
headline_exhausted:
  en: "No lead is left: all that the telemetry shows is ruled out or has been tried"
  zh: "没有新的线索：遥测数据指向的原因都已被排除或尝试过"
check_sources:
  en: "check that the telemetry sources are reachable and cover this window"
  zh: "确认遥测数据源可以访问，且覆盖该时段"
check_wider:
  en: "if something is still wrong, ask again with an earlier start time"
  zh: "如果问题仍在，请把起始时间提前再问一次"
check_elsewhere:
  en: "open the graph or request that shows the problem, since I may not be reading it; if it began earlier, ask again with that time"
  zh: "直接查看出问题的图表或请求，我可能没有读到它；如果开始得更早，请带上时间再问一次"
check_apart:
  en: "{check}; if that is normal, look at {rival} next"
  zh: "{check}；如果正常，再查 {rival}"
services_compared:
  en: "none of the {count} services that I can see has changed much from before"
  zh: "能看到的 {count} 个服务与此前相比都没有明显变化"
service_compared:
  en: "{service}, the only service that I can see, has not changed much from before"
  zh: "只能看到 {service}，它与此前相比没有明显变化"
gap:
  en: "{signal} ({reason})"
  zh: "{signal}（{reason}）"
signal_metrics:
  en: "metrics"
  zh: "指标"
signal_logs:
  en: "logs"
  zh: "日志"
signal_spans:
  en: "traces"
  zh: "调用链"
signal_calls:
  en: "call graph"
  zh: "调用关系"
signal_changes:
  en: "changes"
  zh: "变更记录"
also:
  en: "also abnormal is {sentence}"
  zh: "另有异常的是 {sentence}"
weak:
  en: "the change is small or brief, and may be noise"
  zh: "变化幅度小或持续时间短，可能只是波动"
not_pressing:
  en: "it is not about to run out, and may yet level off"
  zh: "短时间内不会耗尽，也可能自行趋于平稳"
little_changed:
  en: "it is close to its limit, but has not risen far or for long"
  zh: "已接近上限，但涨幅不大或持续时间不长"
nothing_new:
  en: "it was about this full earlier too, so it may not be what changed"
  zh: "此前就曾这么满，未必是本次的变化"
propose_when:
  en: "The sharpest change says that {statement}, {since}"
  zh: "最显著的变化表明 {statement}，{since}"
and_then:
  en: "{first}. {second}"
  zh: "{first}。{second}"
propose_what:
  en: "The symptoms say that {statement}: {because}"
  zh: "症状表明 {statement}：{because}"
propose_where:
  en: "Most symptoms are explained if {statement}"
  zh: "{statement}，最能解释各处的症状"
on_path:
  en: "{claim}. Affected requests go {path}"
  zh: "{claim}。受影响的请求路径：{path}"
object_late:
  en: "{service} went wrong at {at:seconds}, after {rival} did at {earlier:seconds}"
  zh: "{service} 在 {at:seconds} 才出现异常，晚于 {rival} 的 {earlier:seconds}"
object_symptom:
  en: "{service}'s symptoms can follow from something else: {cause}"
  zh: "{service} 的症状也可能另有原因：{cause}"
object_dependency:
  en: "{service} depends on {rival}, which has trouble of its own: {because}"
  zh: "{service} 依赖 {rival}，而后者自身有异常：{because}"
object_caller:
  en: "{service} may only be following its caller {rival}: {because}"
  zh: "{service} 可能只是受调用方 {rival} 影响：{because}"
object_unmapped:
  en: "{service} may depend on {rival}, which has a deeper fault: {because}"
  zh: "{service} 可能依赖 {rival}，而后者的问题更深层：{because}"
accept_when:
  en: "No objection: nothing as large began before {service}'s trouble"
  zh: "无异议：没有同等程度的异常明显早于 {service}"
accept_what:
  en: "No objection: no deeper fault in {service} explains the symptoms"
  zh: "无异议：{service} 没有更深层的故障能解释这些症状"
accept_where:
  en: "No objection: nothing that {service} depends on explains it"
  zh: "无异议：{service} 的依赖都无法解释其异常"
accept_no_graph:
  en: "Cannot test {service}'s dependencies: there is no call graph"
  zh: "没有调用关系数据，无法核查 {service} 的依赖"
keeps:
  en: "Keeps its answer: {statement}"
  zh: "维持结论：{statement}"
revises:
  en: "No longer suspects {before}: {after}"
  zh: "不再怀疑 {before}，改为：{after}"
expert_sentinel:
  en: "Sentinel"
  zh: "异常哨兵"
expert_diagnoser:
  en: "Diagnoser"
  zh: "故障诊断师"
expert_detective:
  en: "Detective"
  zh: "根因侦探"
review_unanimous:
  en: "all three experts agree"
  zh: "三位专家意见一致"
review_agree:
  en: "{first} and {second} agree"
  zh: "{first}和{second}意见一致"
review_alone:
  en: "only {expert} backs this"
  zh: "只有{expert}支持该结论"
review_objects:
  en: "{expert} sees nothing likelier, but keeps an objection"
  zh: "{expert}没有更好的答案，但保留异议"
review_changed:
  en: "{experts} first suspected {before}"
  zh: "{experts}起初怀疑 {before}"
review_dissents:
  en: "{expert} still suspects {suspect}"
  zh: "{expert}仍怀疑 {suspect}"
review_both_dissent:
  en: "{first} and {second} still suspect {suspect}"
  zh: "{first}和{second}仍怀疑 {suspect}"
review:
  en: "{clauses:clauses}"
  zh: "{clauses:clauses}"
