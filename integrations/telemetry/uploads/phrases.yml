closed:
  en: "{file:code} cannot be read ({cause}). Check the path and its permissions."
  zh: "无法读取 {file:code}（{cause}），请检查路径和权限。"
too_large:
  en: "{file:code} is over {megabytes} MB unpacked. Send only the part around the incident."
  zh: "{file:code} 解压后超过 {megabytes} MB，请只发送故障前后的部分。"
damaged:
  en: "{file:code} is a gzip file that is damaged or cut short. Compress and send it again."
  zh: "{file:code} 是已损坏或不完整的 gzip 文件，请重新压缩后发送。"
binary:
  en: "{file:code} is not UTF-8 text. Send logs, CSV metrics or JSON traces as UTF-8, plain or gzipped."
  zh: "{file:code} 不是 UTF-8 文本。请发送 UTF-8 编码的日志、CSV 指标或 JSON 链路，可用 gzip 压缩。"
empty:
  en: "{file:code} has no data in it. Check the export and send it again."
  zh: "{file:code} 中没有数据，请检查导出结果后重新发送。"
bad_time:
  en: "The time {value:code} in {file:code} is unreadable or ambiguous. Write times like 2025-03-04 14:05:00."
  zh: "{file:code} 中的时间 {value:code} 无法识别或有歧义，请写成 2025-03-04 14:05:00 的形式。"
bad_number:
  en: "The value {value:code} in {file:code} is unreadable or ambiguous. Export unformatted numbers, like 1234.5."
  zh: "{file:code} 中的数值 {value:code} 无法识别或有歧义，请导出未格式化的数字，如 1234.5。"
no_numbers:
  en: "{file:code} is a table with times, but no column of numbers or of log messages. Export the values too."
  zh: "{file:code} 是带时间的表格，但没有数值列或日志内容列，请连同数值一起导出。"
several_tables:
  en: "{file:code} holds several tables with different headers. Export the series joined by time, or one table a file."
  zh: "{file:code} 包含多张表头不同的表，请按时间合并序列后导出，或每个文件只放一张表。"
bad_table:
  en: "{file:code} has a row that does not fit its header. Put quotes around values that contain {separator:code}."
  zh: "{file:code} 中有一行与表头不符，含 {separator:code} 的值请加引号。"
bad_traces:
  en: "{file:code} looks like {format} traces, but its JSON is damaged or cut short. Export it again."
  zh: "{file:code} 看起来是 {format} 链路，但 JSON 已损坏或不完整，请重新导出。"
other_json:
  en: "{file:code} is JSON, but not Jaeger, Zipkin or OTLP traces. For logs, write one object on each line."
  zh: "{file:code} 是 JSON，但不是 Jaeger、Zipkin 或 OTLP 链路。如果是日志，请每行写一个对象。"

between:
  en: "{start:datetime} to {end:datetime}"
  zh: "{start:datetime} 至 {end:datetime}"
untimed:
  en: "with no clock times, so taken as just now"
  zh: "没有具体时间，按刚刚发生处理"
since:
  en: ", first at {at:date} {at:seconds}"
  zh: "，最早出现于 {at:date} {at:seconds}"
services:
  en: "{names:code}"
  zh: "{names:code}"
services_and_more:
  en: "{names:code} and {more:,} more"
  zh: "{names:code} 及另外 {more:,} 个服务"

log:
  en: "{file:code} is a log of {services}, {when}. Entries: {count:,}; errors: {errors:,}; warnings: {warnings:,}."
  zh: "{file:code} 是 {services} 的日志，{when}。共 {count:,} 条，其中错误 {errors:,} 条、警告 {warnings:,} 条。"
error:
  en: "Error ×{count:,}{since}: {line:code}"
  zh: "错误 {count:,} 次{since}：{line:code}"
warning:
  en: "Warning ×{count:,}{since}: {line:code}"
  zh: "警告 {count:,} 次{since}：{line:code}"
commonest:
  en: "The commonest entry ({share:.0%}) is {line:code}"
  zh: "最常见的一条（占 {share:.0%}）：{line:code}"

metrics:
  en: "{file:code} holds {count:,} metric series of {services}, {when}."
  zh: "{file:code} 包含 {services} 的 {count:,} 条指标序列，{when}。"
rose:
  en: "{metric:code} of {service:code} rose from {before} to {after}, starting {at:datetime}."
  zh: "{service:code} 的 {metric:code} 自 {at:datetime} 起从 {before} 升至 {after}。"
fell:
  en: "{metric:code} of {service:code} fell from {before} to {after}, starting {at:datetime}."
  zh: "{service:code} 的 {metric:code} 自 {at:datetime} 起从 {before} 降至 {after}。"
steady:
  en: "No series moved far from where it began."
  zh: "各序列都没有明显偏离起始水平。"

traces:
  en: "{file:code} holds {format} traces of {services}, {when}. Traces: {count:,}; failing: {failing:,}; spans: {spans:,}."
  zh: "{file:code} 是 {services} 的 {format} 链路，{when}。共 {count:,} 条链路（{failing:,} 条出错）、{spans:,} 个 span。"
failing:
  en: "Errors begin most often (×{count:,}) in {operation:code} of {service:code}{since}, as in trace {trace:code}."
  zh: "错误最常始于 {service:code} 的 {operation:code}（{count:,} 次）{since}，例如链路 {trace:code}。"
slowest:
  en: "The slowest trace, {trace:code}, took {took} (median {median}), with most time in {operation:code} of {service:code}."
  zh: "最慢的链路 {trace:code} 耗时 {took}（中位数 {median}），耗时最多的是 {service:code} 的 {operation:code}。"
