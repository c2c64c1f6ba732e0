not_found:
  en: "Trace {id:code} is not in the telemetry. It may not have been sampled, or may have expired."
  zh: "遥测数据里没有 trace {id:code}，可能未被采样，或已过期。"
no_spans:
  en: "Trace {id:code} has no spans in the telemetry."
  zh: "遥测数据里没有 trace {id:code} 的 span。"
only_logs:
  en: "Trace {id:code} has log lines but no spans, so I can't say where its time went."
  zh: "trace {id:code} 只有日志、没有 span，无法判断耗时花在哪里。"
failed_spans:
  en: "Could not read traces: {reason}"
  zh: "无法读取链路数据：{reason}"
failed_logs:
  en: "Could not read logs: {reason}"
  zh: "无法读取日志：{reason}"
cut_short_spans:
  en: "Only some spans were read: {reason}"
  zh: "只读取了部分 span：{reason}"
cut_short_logs:
  en: "Only some logs were read: {reason}"
  zh: "只读取了部分日志：{reason}"

took:
  en: "Trace {id:code}: {operation:code} took {duration}, at {at:seconds}"
  zh: "trace {id:code}：{operation:code} 耗时 {duration}，始于 {at:seconds}"
path:
  en: "Path: {path}"
  zh: "路径：{path}"
long_path:
  en: "Path: {path}, and {more} more"
  zh: "路径：{path}，另有 {more} 个服务"
own:
  en: "{duration} ({share:.0%}) was spent in {service} itself, chiefly in {operation:code}"
  zh: "{duration}（{share:.0%}）花在 {service} 自身，主要是 {operation:code}"
own_repeated:
  en: "{duration} ({share:.0%}) was spent in {service} itself, chiefly in {calls:,} calls of {operation:code}"
  zh: "{duration}（{share:.0%}）花在 {service} 自身，主要是 {calls:,} 次 {operation:code}"
wire:
  en: "{duration} ({share:.0%}) was spent between {service} and {callee}, on the network or in a queue"
  zh: "{duration}（{share:.0%}）花在 {service} 与 {callee} 之间的网络传输或排队上"
place:
  en: "{service} {operation:code}"
  zh: "{service} {operation:code}"
error:
  en: "Failed in {places}"
  zh: "出错位置：{places}"
errors:
  en: "Failed in {places}, and in {others:,} more of its spans"
  zh: "出错位置：{places}，另有 {others:,} 个 span 也报错"
detached:
  en: "Not counted: {count:,} of {total:,} spans, which have no link to the rest"
  zh: "未计入：{total:,} 个 span 中有 {count:,} 个与其余部分断开"
ran_on:
  en: "{service} went on working for {duration} after the request ended"
  zh: "请求结束后，{service} 又运行了 {duration}"
huge:
  en: "Only the longest {kept:,} of its {total:,} spans were examined"
  zh: "共 {total:,} 个 span，只分析了最长的 {kept:,} 个"
log:
  en: "{service} logged {text:code}"
  zh: "{service} 日志：{text:code}"
quiet_log:
  en: "No warning was logged. The longest silence, {silence}, came after {service} logged {text:code}"
  zh: "日志中没有警告。最长的一段空白（{silence}）出现在 {service} 的这条日志之后：{text:code}"

not_comparable:
  en: "I can't compare them without the spans of both."
  zh: "缺少其中一条或两条的 span，无法对比。"
first: {en: "the first", zh: "第一条"}
second: {en: "the second", zh: "第二条"}
waits:
  en: "{service} held the first up for {first}, and the second for {second}"
  zh: "{service} 在第一条中耗时 {first}，在第二条中耗时 {second}"
only_in:
  en: "Only {side} reached {services}"
  zh: "只有{side}经过 {services}"
only_in_more:
  en: "Only {side} reached {services}, and {more} more"
  zh: "只有{side}经过 {services} 等，另有 {more} 个服务"
alike:
  en: "They reached the same services, and spent their time alike"
  zh: "两条经过的服务相同，耗时分布也相近"
of_side:
  en: "In {side}: {line}"
  zh: "{side}：{line}"
no_error: {en: "No span failed", zh: "没有 span 报错"}
