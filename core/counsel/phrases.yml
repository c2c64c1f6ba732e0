reasoned: {en: "{claim}: {reasoning}", zh: "{claim}：{reasoning}"}
objects: {en: "Objects", zh: "有异议"}
accepts: {en: "No objection", zh: "无异议"}
looked_up: {en: "Looked up {subject:code}", zh: "查阅了 {subject:code}"}
unsupported:
  en: "Its answer was dropped: the evidence does not bear it out"
  zh: "其回答没有证据支持，已弃用"
no_answer: {en: "No answer: the model {trouble}", zh: "未作答：模型{trouble}"}

trouble.down: {en: "cannot be reached", zh: "无法连接"}
trouble.slow: {en: "took too long", zh: "响应超时"}
trouble.rate_limited: {en: "is rate-limited", zh: "被限流"}
trouble.refused: {en: "refused the request", zh: "拒绝了请求"}
trouble.nonsense: {en: "gave no usable answer", zh: "没有给出可用的回答"}
trouble.over_budget: {en: "has used its token budget", zh: "的 token 预算已用完"}

agrees: {en: "The language model agrees.", zh: "语言模型的结论相同。"}
split: {en: "The language model's experts could not agree.", zh: "语言模型的几位专家未能达成一致。"}
stands:
  en: "The language model {trouble}, so this is the built-in experts' answer alone."
  zh: "语言模型{trouble}，以上仅为内置专家的结论。"
dissents: {en: "Model dissents: {statement} [{evidence}]", zh: "模型有异议：{statement} [{evidence}]"}
overrules:
  en: "Model's answer, checked against the evidence. The built-in experts said: {headline}"
  zh: "此为模型的结论，已对照证据核查。内置专家的结论是：{headline}"
superseded: {en: "Superseded by a newer report: {headline}", zh: "已被新的报告取代：{headline}"}
trail.title:
  en: "Language model {model:code}: {tokens:,} tokens. This incident has used {total:,} of {budget:,}"
  zh: "语言模型 {model:code}：用了 {tokens:,} token。本次故障累计 {total:,}，预算 {budget:,}"
trail.reflection: {en: "Lessons, as the model words them", zh: "模型总结的经验"}

thinking: {en: "Asking the language model…", zh: "正在询问语言模型…"}
unanswered: {en: "The language model {trouble}.", zh: "语言模型{trouble}。"}
worded: {en: "Worded by the language model.", zh: "由语言模型生成。"}
cites: {en: "[{id}] {service}: {sentence}", zh: "[{id}] {service}：{sentence}"}
worded.answer: {en: "{text}", zh: "{text}"}
worded.summarise: {en: "In short: {text}", zh: "简而言之：{text}"}
worded.postmortem: {en: "A summary for the draft: {text}", zh: "复盘草稿的摘要：{text}"}
read_as_diagnosis: {en: "I take that as a request for a diagnosis.", zh: "我理解为需要做一次诊断。"}
