# A finding's sentence leaves out its service, which whatever cites it has just named.
metric_rose:
  en: "{metric:code} rose from {before} to {after}"
  zh: "{metric:code} 从 {before} 升至 {after}"
metric_fell:
  en: "{metric:code} fell from {before} to {after}"
  zh: "{metric:code} 从 {before} 降至 {after}"
shaped:
  en: "{sentence} ({shape})"
  zh: "{sentence}（{shape}）"
on_instance:
  en: "on {instance:code}, {sentence}"
  zh: "实例 {instance:code} 上，{sentence}"
on_instances:
  en: "on {instance:code}, the worst of {count} affected instances, {sentence}"
  zh: "{count} 个受影响的实例中最严重的 {instance:code} 上，{sentence}"
climbed:
  en: "{metric:code} rose from {before} to {after} in {length}, at about {rate} an hour"
  zh: "{metric:code} 在 {length}内从 {before} 升至 {after}，每小时约 {rate}"
ran_down:
  en: "{metric:code} fell from {before} to {after} in {length}, at about {rate} an hour"
  zh: "{metric:code} 在 {length}内从 {before} 降至 {after}，每小时约 {rate}"
full_in:
  en: "{sentence}, so it will be full in about {left} ({at:time})"
  zh: "{sentence}，照此约 {left}后（{at:time}）耗尽"
stays_full:
  en: "{sentence}, and next to nothing is left"
  zh: "{sentence}，已基本耗尽"
levelled:
  en: "{sentence}, and has levelled off"
  zh: "{sentence}，目前已趋于平稳"
stands_full:
  en: "{metric:code} stands at {level}, so next to nothing is left"
  zh: "{metric:code} 目前为 {level}，已基本耗尽"
of_limit: {en: "{level} of {limit}", zh: "{level}（上限 {limit}）"}
minutes: {en: "{count} min", zh: "{count} 分钟"}
hours: {en: "{count} h", zh: "{count} 小时"}
event_crash:
  en: "{metric:code} shows a restart ({count}×)"
  zh: "{metric:code} 显示发生了 {count} 次重启"
event_memory:
  en: "{metric:code} shows an out-of-memory kill ({count}×)"
  zh: "{metric:code} 显示发生了 {count} 次 OOM"
event_gpu:
  en: "{metric:code} shows a GPU error ({count}×)"
  zh: "{metric:code} 显示发生了 {count} 次 GPU 错误"
event_certificate:
  en: "{metric:code} shows an expired certificate"
  zh: "{metric:code} 显示证书已过期"
metrics_stopped:
  en: "all its metrics stopped, while other services' go on"
  zh: "所有指标都已中断，而其他服务的仍在上报"
instance_stopped:
  en: "instance {instance:code} stopped reporting"
  zh: "实例 {instance:code} 停止上报"
series_stopped:
  en: "{metric:code} stopped reporting"
  zh: "{metric:code} 停止上报"
summary:
  en: "Most abnormal: {instances}; in {metrics:code}"
  zh: "最异常的实例：{instances}；指标：{metrics:code}"
errors_new:
  en: "new error ({hits}×) {line:code}"
  zh: "新出现的错误（{hits} 条）{line:code}"
errors_surged:
  en: "error far more common than before ({hits}×) {line:code}"
  zh: "错误明显增多（{hits} 条）{line:code}"
errors_standing:
  en: "error that may be older than this window ({hits}×) {line:code}"
  zh: "可能早于该时段的错误（{hits} 条）{line:code}"
caller_logs:
  en: "its caller {caller} logs ({hits}×) {line:code}"
  zh: "调用方 {caller} 报错（{hits} 条）{line:code}"
lines_risen:
  en: "log line that used to be rare or absent ({hits}×) {line:code}"
  zh: "此前少见的日志（{hits} 条）{line:code}"
line_gone:
  en: "no longer logs {line:code}"
  zh: "不再输出日志 {line:code}"
logs_stopped:
  en: "its log stopped, while other services' go on"
  zh: "日志已中断，而其他服务的仍在输出"
log_stops_early:
  en: "{hits} of {tries} requests now stop after {line:code}"
  zh: "{tries} 个请求中有 {hits} 个在 {line:code} 之后提前结束"
slow_link:
  en: "time on the wire for {subject} rose from {before} to {after}"
  zh: "{subject} 的网络耗时从 {before} 升至 {after}"
slow_work:
  en: "its own time in {subject:code} rose from {before} to {after}"
  zh: "{subject:code} 的自身耗时从 {before} 升至 {after}"
for_some:
  en: "for some calls, {sentence}"
  zh: "部分调用中，{sentence}"
spans_failed:
  en: "{hits} of {tries} {operation:code} spans failed"
  zh: "{tries} 个 {operation:code} span 中有 {hits} 个失败"
calls_skipped:
  en: "{hits} of {tries} {operation:code} requests skipped calls that they usually make"
  zh: "{tries} 个 {operation:code} 请求中有 {hits} 个缺少了平时会有的调用"
lines_skipped:
  en: "{hits} of {tries} {operation:code} requests did not write their usual log line"
  zh: "{tries} 个 {operation:code} 请求中有 {hits} 个缺少了平时会有的日志"
calls_unanswered:
  en: "{hits} of {tries} calls from {caller} got no answer"
  zh: "来自 {caller} 的 {tries} 次调用中有 {hits} 次没有响应"
spans_stopped:
  en: "it no longer appears in any trace"
  zh: "已不再出现在任何调用链中"
trace_failed:
  en: "the pasted trace failed first in {operation:code}"
  zh: "贴出的调用链最先在 {operation:code} 失败"
trace_slow:
  en: "the pasted trace lost {lost} in {operation:code}"
  zh: "贴出的调用链在 {operation:code} 多花了 {lost}"
changed:
  en: "changed at {at:time} ({description})"
  zh: "{at:time} 有变更（{description}）"
no_data:
  en: "no data in this window"
  zh: "该时段没有数据"
too_little:
  en: "too little data to tell what is normal"
  zh: "数据太少，无法判断正常水平"
no_history:
  en: "nothing from before this window, so its start was taken as normal"
  zh: "没有该时段之前的数据，只能以时段开头为基准"
shape_spike: {en: "a spike", zh: "尖峰"}
shape_dip: {en: "a dip", zh: "短暂下跌"}
shape_steady_rise: {en: "a steady rise", zh: "持续上升"}
shape_steady_fall: {en: "a steady fall", zh: "持续下降"}
shape_level_shift_up: {en: "a step up", zh: "阶跃上升"}
shape_level_shift_down: {en: "a step down", zh: "阶跃下降"}
