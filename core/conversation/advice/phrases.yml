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
