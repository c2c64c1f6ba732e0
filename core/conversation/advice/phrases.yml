advice.starter: {en: "Generic runbook, not your team's: {cause}", zh: "通用预案（非团队编写）：{cause}"}
advice.runbook: {en: "Runbook: {cause}{version}", zh: "预案：{cause}{version}"}
advice.past incident: {en: "From a past incident: {cause}", zh: "来自历史故障：{cause}"}
advice.thread:
  en: "What worked on {at:date}, when it was: {cause} (confirmed by {people:person}){source}"
  zh: "{at:date} 有效的处理，当时是：{cause}（{people:person} 确认）{source}"
advice.step: {en: "{number}. {step}", zh: "{number}. {step}"}
advice.bare_step: {en: "{number}. {command:code}", zh: "{number}. {command:code}"}
advice.own_fix: {en: "My report's fix is still to try: {fix}.", zh: "我报告里的修复还没试：{fix}。"}
advice.failed:
  en: "So my report's fix did not help: {fix}. That is not recorded until someone presses the button; then I look for another."
  zh: "看来我报告里的修复没有效果：{fix}。按下按钮才会记录，随后我会找其他方案。"
advice.record_failure: {en: "Record that it failed", zh: "记录为无效"}
advice.done_then:
  en: "What was done on {at:date}, when it was {cause}: “{fix}”{source}. It names that day's {particulars:code}, so do not run it as it is."
  zh: "{at:date} 的原因是 {cause}，当时的处理：“{fix}”{source}。其中的 {particulars:code} 是当时的值，请勿照搬执行。"
advice.failed_since: {en: "That earlier fix has since failed {count}×.", zh: "那次的修复此后失败过 {count} 次。"}
advice.command: {en: "    {command:code}", zh: "    {command:code}"}
advice.unfilled: {en: "Fill in {items:code} yourself: the thread gives no single value.", zh: "请自行填写 {items:code}：讨论串里没有唯一的值。"}
advice.tried: {en: "Already tried, so skipped: {items:clauses}", zh: "已尝试，跳过：{items:clauses}"}
advice.forbidden: {en: "Forbidden in this thread, so skipped: {items:clauses}", zh: "本讨论串禁止，跳过：{items:clauses}"}
advice.skipped: {en: "step {number} ({step})", zh: "第 {number} 步（{step}）"}
advice.more: {en: "Say “done, what next?” as you go, to reach step {items}.", zh: "每做完一步就说“做完了，下一步呢？”，后面还有第 {items} 步。"}
advice.exhausted: {en: "No step is left. Bring in the service's owners.", zh: "已没有剩余步骤，请联系服务负责人。"}
advice.from_report: {en: "No runbook fits. From my report: {steps:clauses}", zh: "没有匹配的预案。按我的报告：{steps:clauses}"}
advice.none:
  en: "No runbook or confirmed fix fits what this thread says. Paste the error and name the service, or ask me what broke."
  zh: "没有与本讨论串匹配的预案或已确认的修复。请贴出报错并说明服务，或让我排查。"

# The postmortem.
here: {en: "Here is a draft, from this thread and my reports. Check it before you share it.", zh: "这是根据本讨论串和我的报告整理的草稿，分享前请核对。"}
title: {en: "Postmortem: {subject}", zh: "故障复盘：{subject}"}
untitled: {en: "cause not established", zh: "原因未确定"}
preamble: {en: "A draft. The thread began on {at:date}, and times are in {zone}.", zh: "草稿。讨论始于 {at:date}，时间均为 {zone}。"}
impact: {en: "Impact", zh: "影响"}
cause: {en: "Cause", zh: "原因"}
timeline: {en: "Timeline", zh: "时间线"}
evidence: {en: "Evidence", zh: "证据"}
ruled_out: {en: "Ruled out", zh: "已排除"}
tried: {en: "What was tried", zh: "已尝试"}
undo: {en: "Left to undo", zh: "待还原的临时变更"}
trail: {en: "Review trail", zh: "复核过程"}
next: {en: "Follow-ups", zh: "后续事项"}
nothing: {en: "Nothing recorded in the thread.", zh: "讨论串中没有记录。"}
said: {en: "{at:time} “{text}”", zh: "{at:time}“{text}”"}
onset: {en: "{at:time} The fault began, by the telemetry", zh: "{at:time} 监控数据显示故障开始"}
changed: {en: "{at:time} A change to {service}: {description}", zh: "{at:time} {service} 有变更：{description}"}
reported: {en: "{at:time} Report: {headline} (round {round})", zh: "{at:time} 报告：{headline}（第 {round} 轮）"}
said_failed: {en: "{at:time} A responder said that the fix did not work: {fix}", zh: "{at:time} 响应人员反馈修复无效：{fix}"}
said_worked: {en: "{at:time} A responder said that the fix worked: {fix}", zh: "{at:time} 响应人员确认修复有效：{fix}"}
rejected: {en: "{at:time} A responder rejected the report", zh: "{at:time} 响应人员否定了这份报告"}
finding: {en: "{id}: {sentence}", zh: "{id}：{sentence}"}
confirmed: {en: "Confirmed: {cause}. Fix: {fix}", zh: "已确认：{cause}。修复：{fix}"}
doubted: {en: "Confirmed once, but since in doubt: {cause}. Fix: {fix}", zh: "曾被确认，但现存疑：{cause}。修复：{fix}"}
unconfirmed: {en: "Not confirmed by anyone: {headline}", zh: "尚无人确认：{headline}"}
against: {en: "Against: {claim}", zh: "反证：{claim}"}
not_checked: {en: "Not checked: {gap}", zh: "未检查：{gap}"}
worked: {en: "Worked: {fix}", zh: "有效：{fix}"}
failed: {en: "Did not work: {fix}", zh: "无效：{fix}"}
