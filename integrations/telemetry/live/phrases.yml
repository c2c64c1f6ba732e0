trouble:
  en: "{server} {problem}"
  zh: "{server} {problem}"
unreachable:
  en: "at {url:code} cannot be reached ({cause}): check {setting}_URL"
  zh: "（{url:code}）无法连接（{cause}）：请检查 {setting}_URL"
untrusted:
  en: "has a certificate that is not trusted: set {setting}__CA_FILE to its authority's"
  zh: "的证书不受信任：请将 {setting}__CA_FILE 设为其 CA 证书"
slow:
  en: "did not answer within {seconds:g} s: ask about a shorter time, or raise FIRSTLIGHT_BUDGET__SECONDS"
  zh: "未在 {seconds:g} 秒内响应：请缩短时间范围，或调大 FIRSTLIGHT_BUDGET__SECONDS"
forbidden:
  en: "refused access ({status}): check {setting}__TOKEN, __USERNAME, __PASSWORD and __TENANT"
  zh: "拒绝访问（{status}）：请检查 {setting}__TOKEN、__USERNAME、__PASSWORD 和 __TENANT"
redirected:
  en: "redirects to {url:code}, which is not followed: set {setting}_URL to the API's own address"
  zh: "重定向到 {url:code}，未跟随：请将 {setting}_URL 设为 API 本身的地址"
overloaded:
  en: "is overloaded or down ({status}), so it was left alone: ask again later"
  zh: "过载或不可用（{status}），已停止查询：请稍后再问"
refused:
  en: "refused a query ({status}): {cause:code}"
  zh: "拒绝了查询（{status}）：{cause:code}"
not_the_api:
  en: "at {url:code} does not answer as its API would: set {setting}_URL to the API's base address"
  zh: "（{url:code}）的响应不像其 API：请将 {setting}_URL 设为 API 的根地址"
too_large:
  en: "sent an answer of over {megabytes:g} MB: ask about a shorter time, or raise FIRSTLIGHT_BUDGET__ANSWER_MEGABYTES"
  zh: "的响应超过 {megabytes:g} MB：请缩短时间范围，或调大 FIRSTLIGHT_BUDGET__ANSWER_MEGABYTES"
partial:
  en: "answered from only part of its data: check its health"
  zh: "只返回了部分数据：请检查其健康状况"
no_label:
  en: "has nothing that gives the {role}: name the label or field under labels.{role} in FIRSTLIGHT_MAPPING_FILE"
  zh: "中没有表示 {role} 的标签或字段：请在 FIRSTLIGHT_MAPPING_FILE 的 labels.{role} 中指定"
not_set:
  en: "no source is set: see {settings}"
  zh: "未配置数据源：见 {settings}"
partly_unread:
  en: "{problem} (unread: {count}, such as {example:code})"
  zh: "{problem}（{count} 项未读取，如 {example:code}）"
metrics_left:
  en: "{count} more metrics, such as {example:code}, are past FIRSTLIGHT_BUDGET__METRICS"
  zh: "另有 {count} 个指标（如 {example:code}）超出 FIRSTLIGHT_BUDGET__METRICS"
samples_spent:
  en: "holds more than FIRSTLIGHT_BUDGET__SAMPLES allows"
  zh: "的数据量超出 FIRSTLIGHT_BUDGET__SAMPLES"
mixed_environments:
  en: "environments {names:code} were read together: tie this channel to one in FIRSTLIGHT_MAPPING_FILE"
  zh: "环境 {names:code} 被合并读取：请在 FIRSTLIGHT_MAPPING_FILE 中为本频道指定环境"
traces_sampled:
  en: "{server} holds more than the {count:,} traces read, which are spread over the whole period"
  zh: "{server} 中的 trace 未全部读取，已在整个时段内均匀抽取 {count:,} 条"
calm_lines_sampled:
  en: "every line in {server} that mentions an error was read, and {share:.2%} of the rest"
  zh: "已读取 {server} 中所有提到错误的日志，其余日志抽取了 {share:.2%}"
grave_lines_sampled:
  en: "only {share:.2%} of the lines in {server} that mention an error were read, spread over the whole period"
  zh: "{server} 中提到错误的日志只在整个时段内均匀抽取了 {share:.2%}"
lines_skipped:
  en: "{server} has more lines around {at:seconds} than can be read"
  zh: "{server} 在 {at:seconds} 前后的日志过多，未能全部读取"
