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
failed:
  en: "I could not finish that. Please try again; my log has the cause."
  zh: "这次没能处理完，请重试；原因已写入我的日志。"
gone:
  en: "I no longer have that report. Mention me for a new one."
  zh: "这份报告已不存在。@我可以重新诊断。"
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
  en: "Ask me “what broke since 14:05?”, “what was that trace?”, “why was it slow?”, “what do I run next?” or “have we seen this before?”. I also take “handover”, “write the postmortem”, “pin …”, “forget …” and “mute”, and read the files that you share."
  zh: "可以问我“14:05 以来出了什么问题？”“刚才那个 trace 是什么？”“为什么这么慢？”“下一步执行什么？”或“以前出现过吗？”。也可以说“交接”“写复盘”“记住……”“忘掉……”“静音”，或直接分享文件。"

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
precedent.no_difference: {en: "differs in no leading symptom", zh: "主要症状没有差异"}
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
button.failed: {en: "Didn't work", zh: "Didn't work"}
button.trail: {en: "Review trail", zh: "复核过程"}
button.edit: {en: "Edit", zh: "修改"}
button.undo: {en: "Undo", zh: "撤销"}
button.yes: {en: "It worked", zh: "有效"}
button.no: {en: "It did not", zh: "无效"}
button.tell: {en: "Record the fix", zh: "记录修复"}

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

not_a_responder:
  en: "That did not count: only this team's responders can confirm or reject a fix."
  zh: "这次操作未计入：只有本团队的响应人员可以确认或否定修复。"
no_fix: {en: "That report proposed no fix, so nothing is saved yet. What did you do?", zh: "这份报告没有给出修复，所以还没有保存。你做了什么？"}
entry.confirmed:
  en: "Saved for next time. Cause: {cause}. Fix: {fix}. Confirmed by {people:person}."
  zh: "已保存为经验。原因：{cause}。修复：{fix}。确认人：{people:person}。"
entry.disputed:
  en: "Disputed: {people:person} said that the fix worked, and someone else that it did not. I will not reuse it."
  zh: "存在分歧：{people:person} 认为修复有效，另有人认为无效。我不会复用这条经验。"
entry.verified:
  en: "Saved for next time, and verified: the telemetry has recovered. Cause: {cause}. Fix: {fix}. Confirmed by {people:person}."
  zh: "已保存为经验并通过验证：监控数据已恢复。原因：{cause}。修复：{fix}。确认人：{people:person}。"
entry.suspended:
  en: "Suspended: the telemetry still showed the fault after “{fix}”. I will not reuse it."
  zh: "已暂停：执行“{fix}”后，监控数据仍显示故障。我不会复用这条经验。"
entry.superseded: {en: "Saved, but a newer incident like it had another cause, and is used instead.", zh: "已保存，但更新的同类故障另有原因，将以后者为准。"}
entry.retired: {en: "This entry has been retired, and is not reused.", zh: "这条经验已被停用，不会被复用。"}
entry.set aside: {en: "This entry is set aside: its service is gone from the telemetry.", zh: "这条经验已搁置：监控数据中已没有该服务。"}
entry.unverified: {en: "Unverified: I had no telemetry to check the recovery with.", zh: "未验证：没有可用于核对恢复情况的监控数据。"}
recovery.failing:
  en: "It was still failing at {at:time}, so I have suspended the saved fix."
  zh: "{at:time} 时故障仍在，已暂停保存的这条经验。"
recovery.relapsed:
  en: "It is failing again, as of {at:time}, so I have suspended the saved fix."
  zh: "截至 {at:time} 故障再次出现，已暂停保存的这条经验。"
reminder: {en: "Did this work: {fix}? I save nothing unless someone says so, and will not ask again.", zh: "“{fix}”有效吗？没人确认我就不会保存，也不会再问。"}
resolved: {en: "The alert has resolved. Was it this that fixed it: {fix}?", zh: "告警已恢复。是“{fix}”起了作用吗？"}
resolved.tell: {en: "The alert has resolved. If someone fixed it, tell me how, for next time.", zh: "告警已恢复。如果有人做了修复，请告诉我，以备下次。"}
offer_to_save: {en: "Shall I save “{fix}” as the fix, for next time?", zh: "要把“{fix}”保存为这次的修复经验吗？"}
entry.withdrawn: {en: "Undone. I will not reuse this fix.", zh: "已撤销，我不会复用这条经验。"}
entry.unshown: {en: "Recorded. This channel may be shared, so I show no details.", zh: "已记录。此频道可能与外部共享，因此不展示详情。"}
entry.private: {en: "It will be recalled only in this channel.", zh: "这条经验只会在本频道中被引用。"}

form.worked: {en: "What fixed it?", zh: "如何修复的？"}
form.failed: {en: "Why did it not work?", zh: "为什么无效？"}
form.save: {en: "Save", zh: "保存"}
field.reason: {en: "What did you see after trying the fix?", zh: "尝试修复后，你看到了什么？"}
field.fix: {en: "What was really done", zh: "实际做了什么"}
field.cause_was_right: {en: "Was the cause right? ({cause})", zh: "原因判断对吗？（{cause}）"}
field.cause: {en: "If not, the real cause", zh: "如果不对，真正的原因是"}
field.component: {en: "The service at fault", zh: "出故障的服务"}
field.yes: {en: "Yes", zh: "对"}
field.no: {en: "No", zh: "不对"}

advice.starter: {en: "Generic runbook, not your team's: {cause}", zh: "通用预案（非团队编写）：{cause}"}
advice.runbook: {en: "Runbook: {cause}{version}", zh: "预案：{cause}{version}"}
advice.past incident: {en: "From a past incident: {cause}", zh: "来自历史故障：{cause}"}
advice.thread:
  en: "What worked on {at:date}, when it was: {cause} (confirmed by {people:person}){source}"
  zh: "{at:date} 有效的处理，当时是：{cause}（{people:person} 确认）{source}"
advice.step: {en: "{number}. {step}", zh: "{number}. {step}"}
advice.bare_step: {en: "{number}. {command:code}", zh: "{number}. {command:code}"}
advice.own_fix: {en: "My report's fix is still to try: {fix}. The general steps:", zh: "我报告里的修复还没试：{fix}。通用步骤如下："}
advice.command: {en: "    {command:code}", zh: "    {command:code}"}
advice.unfilled: {en: "Fill in {items:code} yourself: the thread gives no single value.", zh: "请自行填写 {items:code}：讨论串里没有唯一的值。"}
advice.tried: {en: "Already tried, so skipped: step {items}", zh: "已尝试，跳过：第 {items} 步"}
advice.forbidden: {en: "Forbidden in this thread, so skipped: step {items}", zh: "本讨论串禁止，跳过：第 {items} 步"}
advice.more: {en: "Say “done, what next?” as you go, to reach step {items}.", zh: "每做完一步就说“做完了，下一步呢？”，后面还有第 {items} 步。"}
advice.exhausted: {en: "No step is left. Bring in the service's owners.", zh: "已没有剩余步骤，请联系服务负责人。"}
advice.from_report: {en: "No runbook fits. From my report: {steps:clauses}", zh: "没有匹配的预案。按我的报告：{steps:clauses}"}
advice.none:
  en: "No runbook or confirmed fix fits what this thread says. Paste the error and name the service, or ask me what broke."
  zh: "没有与本讨论串匹配的预案或已确认的修复。请贴出报错并说明服务，或让我排查。"
