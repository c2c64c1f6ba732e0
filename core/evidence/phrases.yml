metric_rose:
  en: "{service} {metric:code} rose from {before} to {after}"
  zh: "{service} 的 {metric:code} 从 {before} 升至 {after}"
metric_fell:
  en: "{service} {metric:code} fell from {before} to {after}"
  zh: "{service} 的 {metric:code} 从 {before} 降至 {after}"
errors_new:
  en: "{service} logged a new error ({hits}×): {line:code}"
  zh: "{service} 出现新的错误日志（{hits} 条）：{line:code}"
errors_surged:
  en: "{service} logged an error far more often than before ({hits}×): {line:code}"
  zh: "{service} 的错误日志明显增多（{hits} 条）：{line:code}"
log_stops_early:
  en: "{hits} of {tries} requests in {service} now stop after {line:code}"
  zh: "{service} 的 {tries} 个请求中有 {hits} 个在 {line:code} 之后提前结束"
slow_link:
  en: "time on the wire for {subject} rose from {before} to {after} ms"
  zh: "{subject} 的网络耗时从 {before} ms 升至 {after} ms"
slow_work:
  en: "{service}'s own time in {subject:code} rose from {before} to {after} ms"
  zh: "{service} 在 {subject:code} 中的自身耗时从 {before} ms 升至 {after} ms"
spans_failed:
  en: "{hits} of {tries} {operation:code} spans failed in {service}"
  zh: "{service} 的 {tries} 个 {operation:code} span 中有 {hits} 个失败"
calls_skipped:
  en: "{hits} of {tries} {operation:code} requests in {service} skipped calls that they usually make"
  zh: "{service} 的 {tries} 个 {operation:code} 请求中有 {hits} 个缺少了平时会有的调用"
changed:
  en: "{service} was changed at {at:time}: {description}"
  zh: "{service} 在 {at:time} 有变更：{description}"
no_data:
  en: "no data in this window"
  zh: "该时段没有数据"
too_little:
  en: "too little data to tell what is normal"
  zh: "数据太少，无法判断正常水平"
