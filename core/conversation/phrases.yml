catching_up: {en: "Reading the thread first…", zh: "先读一下之前的讨论…"}
working: {en: "Looking into {period}.", zh: "正在排查 {period}。"}
the_files: {en: "the files in this thread", zh: "本讨论串中的文件"}
queued: {en: "Other diagnoses are running. This one is number {ahead} in the queue.", zh: "还有其他诊断在进行，本次排在第 {ahead} 位。"}
working_again:
  en: "Noted that it did not work. Looking again, round {round} of {rounds}."
  zh: "已记录：修复无效。重新排查，第 {round} 轮（共 {rounds} 轮）。"
take_over:
  en: "After {rounds} rounds I have no fix that works. A person must take over from here."
  zh: "{rounds} 轮排查都没有找到有效的修复，需要人工接手。"
tried: {en: "Tried: {fixes:clauses}", zh: "已尝试：{fixes:clauses}"}
noted: {en: "Noted.", zh: "已记下。"}
cannot_answer:
  en: "I can't answer that. Try “what broke?”, “is it recovering?”, “what do I run next?” or “help”."
  zh: "这个问题我答不了。可以试试“出了什么问题？”“恢复了吗？”“下一步执行什么？”或“帮助”。"
cannot_do:
  en: "I can't do that. I can diagnose (“what broke?”), follow a recovery, suggest the next step, and write a “handover” or a “postmortem”. “Help” lists more."
  zh: "这件事我做不了。我可以排查（“出了什么问题？”）、查看是否恢复、建议下一步，以及写“交接”或“复盘”。说“帮助”可以看到更多。"
taken_as: {en: "Taking that as: {wording}", zh: "我理解为：{wording}"}
failed:
  en: "I could not finish that. Please try again; my log has the cause."
  zh: "这次没能处理完，请重试；原因已写入我的日志。"
shared:
  en: "This channel may be shared with another organisation, so I show no telemetry here. An admin can allow it in FIRSTLIGHT_SHARED_CHANNELS."
  zh: "此频道可能与外部组织共享，因此不展示监控数据。管理员可在 FIRSTLIGHT_SHARED_CHANNELS 中放行。"
knows_from:
  en: "I could not read all of this thread, and may be missing messages from before {since:time}."
  zh: "我没能读完此讨论串，可能缺少 {since:time} 之前的消息。"
link: {en: " {address:link}", zh: " {address:link}"}

command.mute: {en: "Muted. I will keep notes, and speak only when mentioned.", zh: "已静音。我会继续记录，只在被 @ 时发言。"}
command.unmute: {en: "Unmuted.", zh: "已取消静音。"}
command.help:
  en: "Ask me “what broke since 14:05?”, “what was that trace?”, “why was it slow?”, “is it recovering?”, “who is affected?”, “what do I run next?” or “have we seen this before?”. I also take “handover”, “write the postmortem”, “pin …”, “forget …” and “mute”, and read the files that you share."
  zh: "可以问我“14:05 以来出了什么问题？”“刚才那个 trace 是什么？”“为什么这么慢？”“恢复了吗？”“影响范围多大？”“下一步执行什么？”或“以前出现过吗？”。也可以说“交接”“写复盘”“记住……”“忘掉……”“静音”，或直接分享文件。"

period.short: {en: "{start:datetime} to {end:time}", zh: "{start:datetime} 至 {end:time}"}
period.long: {en: "{start:datetime} to {end:datetime}", zh: "{start:datetime} 至 {end:datetime}"}
basis.asked: {en: "{period}", zh: "{period}"}
basis.alert: {en: "{period} (no time given, so from this thread's alert)", zh: "{period}（未指定时间，按本讨论串的告警）"}
basis.files: {en: "{period} (no time given, so that of the files)", zh: "{period}（未指定时间，取文件覆盖的时段）"}
basis.default: {en: "{period} (no time given, so the last 30 minutes)", zh: "{period}（未指定时间，取最近 30 分钟）"}

card.likely: {en: "{headline} (likely)", zh: "{headline}（很可能）"}
card.stale:
  en: "⚠️ Stale: this report used trace {traces:code}, which has been taken back. Mention me for a new one."
  zh: "⚠️ 已过时：本报告用到的 trace {traces:code} 已被撤回。@我可以重新诊断。"
card.withdrawn:
  en: "⛔ Fix withdrawn: this thread forbids it.{source} Ask me to look again for another."
  zh: "⛔ 修复建议已撤回：本讨论串禁止这样做。{source} 让我“再看看”可以得到其他方案。"
card.for: {en: "For: {items:clauses}", zh: "依据：{items:clauses}"}
card.against: {en: "Against: {items:clauses}", zh: "反证：{items:clauses}"}
card.gaps: {en: "Not checked: {items:clauses}", zh: "未检查：{items:clauses}"}
card.precedent.thread:
  en: "Seen before: {at:date}, {cause}. What worked: {fix} (confirmed by {people:person}){source}"
  zh: "以前出现过：{at:date}，{cause}。有效的处理：{fix}（{people:person} 确认）{source}"
card.precedent.past incident:
  en: "Seen before, in your records: {cause}. What worked: {fix}"
  zh: "团队记录中出现过：{cause}。有效的处理：{fix}"
card.precedent.runbook:
  en: "Runbook: {cause}. Ask me what to run next"
  zh: "预案：{cause}。可以问我下一步执行什么"
card.comparison: {en: "Compared: {items:clauses}", zh: "对比：{items:clauses}"}
precedent.matches: {en: "matches on {symptoms}", zh: "相同点是 {symptoms}"}
precedent.missing_now: {en: "differs: no {symptoms} this time", zh: "不同点：这次没有 {symptoms}"}
precedent.new_now: {en: "new this time: {symptoms}", zh: "这次新增 {symptoms}"}
precedent.no_difference: {en: "the main symptoms are the same", zh: "主要症状没有差异"}
precedent.times: {en: "confirmed {count} times", zh: "已确认 {count} 次"}
precedent.failures: {en: "it has since failed {count}×", zh: "此后失败过 {count} 次"}
clauses: {en: "{items:clauses}", zh: "{items:clauses}"}
card.feedback: {en: "You said: {reason}", zh: "你的反馈：{reason}"}
card.check: {en: "Check: {line}", zh: "核实：{line}"}
card.fix: {en: "Fix: {line}", zh: "修复：{line}"}
card.review: {en: "Review: {line}", zh: "复核：{line}"}
card.window: {en: "Window: {period}", zh: "时间范围：{period}"}
invite.vote: {en: "React {worked} if the fix worked, {failed} if it did not", zh: "修复有效请回应 {worked}，无效请回应 {failed}"}
invite.tell: {en: "React {worked} to tell me what fixed it, {failed} to have me look again", zh: "回应 {worked} 告诉我如何修复的，回应 {failed} 让我重新排查"}

# Outside tools find a report by this label, in either language.
button.worked: {en: "Fix worked", zh: "Fix worked"}
button.failed: {en: "Didn't work", zh: "修复无效"}
button.trail: {en: "Review trail", zh: "复核过程"}

expert.sentinel: {en: "Anomaly Sentinel", zh: "异常哨兵"}
expert.diagnoser: {en: "Failure Diagnoser", zh: "故障诊断师"}
expert.detective: {en: "Root Detective", zh: "根因侦探"}
trail.title: {en: "Review trail: {headline}", zh: "复核过程：{headline}"}
trail.lessons: {en: "Lessons recalled", zh: "想起的经验"}
trail.proposal: {en: "Proposals", zh: "初步判断"}
trail.critique: {en: "Cross-review", zh: "交叉复核"}
trail.revision: {en: "Revisions", zh: "修订"}
trail.evidence: {en: "Evidence", zh: "证据"}
trail.reviewer: {en: "{expert} on {other}", zh: "{expert}评{other}"}
trail.cited: {en: "• {who}: {claim} [{evidence}]", zh: "• {who}：{claim} [{evidence}]"}
trail.uncited: {en: "• {who}: {claim}", zh: "• {who}：{claim}"}
trail.finding: {en: "• [{id}] {at:seconds} {service}: {sentence} {query:code} {url:url}", zh: "• [{id}] {at:seconds} {service}：{sentence} {query:code} {url:url}"}
trail.empty: {en: "There were no findings for the experts to review.", zh: "没有可供专家复核的发现。"}
