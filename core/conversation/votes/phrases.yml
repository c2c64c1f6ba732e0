gone:
  en: "I no longer have that report. Mention me for a new one."
  zh: "这份报告已不存在。@我可以重新诊断。"
button.edit: {en: "Edit", zh: "修改"}
button.undo: {en: "Undo", zh: "撤销"}
button.yes: {en: "It worked", zh: "有效"}
button.no: {en: "It did not", zh: "无效"}
button.tell: {en: "Record the fix", zh: "记录修复"}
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
resolved.either:
  en: "The alert has resolved. If “{deed}” fixed it, press Record the fix. Or was it my report's fix that worked: {fix}?"
  zh: "告警已恢复。如果是“{deed}”起了作用，请点“记录修复”。还是我报告里的修复有效：{fix}？"
resolved.tell: {en: "The alert has resolved. If someone fixed it, tell me how, for next time.", zh: "告警已恢复。如果有人做了修复，请告诉我，以备下次。"}
resolved.typed: {en: "The alert has resolved. Shall I save “{fix}” as the fix?", zh: "告警已恢复。要把“{fix}”保存为这次的修复吗？"}
resolved.otherwise:
  en: "Noted that it was not that. What did fix it? The alert has resolved, so I will look again only if you ask."
  zh: "已记录：不是这个修复起的作用。那是怎么恢复的？告警已恢复，除非你要求，我不再排查。"
offer.both: {en: "Shall I save “{cause}” as the cause and “{fix}” as the fix, for next time?", zh: "要把原因“{cause}”和修复“{fix}”保存为经验吗？"}
offer.cause: {en: "Shall I save “{cause}” as the cause? I need to know what fixed it too.", zh: "要把“{cause}”保存为原因吗？还需要告诉我是如何修复的。"}
offer.correction: {en: "Shall I change the saved cause to “{cause}”?", zh: "要把已保存的原因改为“{cause}”吗？"}
offer.fix: {en: "Shall I save “{fix}” as the fix, for next time?", zh: "要把“{fix}”保存为这次的修复经验吗？"}
entry.withdrawn: {en: "Undone. I will not reuse this fix.", zh: "已撤销，我不会复用这条经验。"}
entry.unshown: {en: "Recorded. This channel may be shared, so I show no details.", zh: "已记录。此频道可能与外部共享，因此不展示详情。"}
entry.replaces:
  en: "It replaces the entry of {at:date} ({cause}), which had the same symptoms but another cause. Undo brings that back."
  zh: "它取代了 {at:date} 的经验（{cause}）：症状相同，但原因不同。撤销即可恢复。"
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
