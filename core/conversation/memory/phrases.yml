item: {en: "• {item}", zh: "• {item}"}
noted: {en: "{line}\n{note}", zh: "{line}\n{note}"}
more: {en: "…and {count} more", zh: "……另有 {count} 条"}
quote: {en: "{text} ({author:person}, {at:time}) {message:link}", zh: "{text}（{author:person}，{at:time}）{message:link}"}
quote.own: {en: "{text} (my report, {at:time}) {message:link}", zh: "{text}（我的报告，{at:time}）{message:link}"}

pinned: {en: "Pinned: {quote}", zh: "已置顶：{quote}"}
pinned.this: {en: "Pinned, for as long as I keep this thread.", zh: "已置顶，在此讨论串保留期间一直有效。"}
unpinned: {en: "Unpinned: {quote}", zh: "已取消置顶：{quote}"}
forgot.message:
  en: "I have forgotten the message of {at:time}, and its summary. The message itself is still in the thread. {message:link}"
  zh: "我已忘掉 {at:time} 的那条消息及其摘要。消息本身仍在讨论串里。{message:link}"
forgot.identifier:
  en: "I have removed that identifier from what I keep of this thread's messages. The messages themselves are unchanged."
  zh: "我已从本讨论串的消息记录中删去该标识。消息本身未作改动。"
forget.how:
  en: "I have forgotten nothing yet. Say “forget my last message”, “forget the message about …”, or “forget” and an identifier."
  zh: "我还没有忘掉任何内容。请说“忘掉我的上一条消息”“忘掉关于……的消息”，或“忘掉”加上某个标识。"
no_such_message: {en: "I found no such message, so nothing has changed.", zh: "没有找到这样的消息，未作任何改动。"}
several:
  en: "{count} messages fit, so nothing has changed. Quote a few words of the one that you mean."
  zh: "有 {count} 条消息符合，未作任何改动。请用引号给出那条消息里的几个字。"
only_your_own: {en: "Guests can do that only to their own messages.", zh: "访客只能对自己的消息这样做。"}

contents.window:
  en: "Messages at hand: {held} of {total}, in a window of {budget:,} tokens."
  zh: "共 {total} 条消息，其中 {held} 条在窗口内（上限 {budget:,} 个 token）。"
contents.gone: {en: "Out of the window: {expired} expired, {evicted} for lack of room.", zh: "已移出窗口：{expired} 条过期，{evicted} 条因空间不足。"}
contents.values: {en: "• {kind}: {values:code}", zh: "• {kind}：{values:code}"}
contents.latest_values: {en: "• {kind} (the latest of {count}): {values:code}", zh: "• {kind}（共 {count} 个，最近的）：{values:code}"}
contents.history: {en: "Summaries in long-term history: {count}.", zh: "长期历史中有 {count} 条摘要。"}

why.what: {en: "Tell me what you are missing: an identifier, or a few words of the message.", zh: "请告诉我缺了什么：某个标识，或那条消息里的几个字。"}
why.in_ledger: {en: "I have not forgotten it.", zh: "我没有忘。"}
why.in_window: {en: "I have not forgotten it. It is in my window:", zh: "我没有忘，它还在窗口内："}
why.corrected: {en: "Corrected: someone took it back, so I no longer give it as an answer.", zh: "已更正：有人撤回了它，所以我不再用它作答。"}
why.redacted:
  en: "Redacted: I masked it on arrival, and never stored it. This is what I kept: {quote}"
  zh: "已脱敏：收到时我就把它遮盖了，从未保存。我保留的是：{quote}"
why.expired:
  en: "Expired: a message with no identifier, decision or pin leaves my window after {minutes} minutes. Pin it to bring it back."
  zh: "已过期：不含标识、决定或置顶的消息，{minutes} 分钟后移出窗口。置顶即可找回。"
why.low_score:
  en: "Low score: it scored {score:.2f}, below the threshold of {threshold:.2f}, so it gave way when my window filled. Pin it to bring it back."
  zh: "得分低：它得了 {score:.2f} 分，低于阈值 {threshold:.2f}，窗口满时先被移出。置顶即可找回。"
why.evicted:
  en: "Evicted: it scored {score:.2f}, but newer or more important messages fill my {budget:,} tokens. Its identifiers stay in my ledger."
  zh: "被挤出：它得了 {score:.2f} 分，但更新或更重要的消息占满了 {budget:,} 个 token。其中的标识仍有记录。"
why.filtered:
  en: "Filtered: it was said in another thread on {at:date}, about {about}, and this thread is about something else. {message:link}"
  zh: "被过滤：它出现在 {at:date} 的另一个讨论串里，涉及 {about}，与本讨论串的范围不符。{message:link}"
why.other_thread:
  en: "Never seen in this thread. It was said in another, on {at:date}. {message:link}"
  zh: "本讨论串里从未出现。它出现在 {at:date} 的另一个讨论串里。{message:link}"
why.never_seen:
  en: "Never seen: nothing that I hold of this thread says that. If it was deleted, edited away or forgotten on request, I keep no trace of it."
  zh: "从未见过：我保存的本讨论串消息里没有这个内容。如果它已被删除、改掉或按要求忘掉，我不会留下任何痕迹。"

handover: {en: "Handover", zh: "交接摘要"}
handover.news: {en: "New in this thread since {since:time}", zh: "{since:time} 以来本讨论串的新情况"}
handover.no_news: {en: "Nothing of note in this thread since {since:time}.", zh: "{since:time} 以来，本讨论串没有值得注意的新情况。"}
handover.when: {en: "Since when? Give a time, as in “since 18:00”.", zh: "从什么时候算起？请给出时间，例如“18:00 以来”。"}
handover.impact: {en: "Impact:", zh: "影响："}
handover.cause: {en: "Cause found:", zh: "已找到的原因："}
handover.failed: {en: "Tried, and did not help:", zh: "试过但无效："}
handover.known: {en: "Known:", zh: "已知："}
handover.ruled_out: {en: "Ruled out:", zh: "已排除："}
handover.pinned: {en: "Prohibitions and pins:", zh: "禁止事项与置顶："}
handover.temporary: {en: "Temporary changes to undo:", zh: "待撤销的临时变更："}
handover.undone: {en: "Undone:", zh: "已撤销："}
handover.next: {en: "Next step:", zh: "下一步："}
handover.empty: {en: "{part} none that I noticed.", zh: "{part}未发现相关消息。"}
handover.report: {en: "{said} (my report) {message:link}", zh: "{said}（我的报告）{message:link}"}
handover.stale_report: {en: "{said} (my report, now stale) {message:link}", zh: "{said}（我的报告，已过时）{message:link}"}
handover.failed_fix: {en: "{fix} (my report's fix) {message:link}", zh: "{fix}（我报告里的修复建议）{message:link}"}
handover.deed: {en: "{deed} → {quote}", zh: "{deed} → {quote}"}
handover.confirmed: {en: "Confirmed: {cause}. Fix: {fix}{link}", zh: "已确认：{cause}。修复：{fix}{link}"}
handover.more: {en: "…and {count} more. Say “full handover” to see them.", zh: "……另有 {count} 条，说“完整交接”即可查看。"}
handover.corrected: {en: "   Corrected since: {quote}", zh: "   后来更正为：{quote}"}
handover.tried: {en: "   Tried since, and it did not help: {quote}", zh: "   后来试过，无效：{quote}"}
handover.alerts: {en: "Alerts ({count}): {rules} on {services} ({at:time}) {message:link}", zh: "{count} 条告警：{services} 的 {rules}（{at:time}）{message:link}"}
handover.bare_alerts: {en: "Alerts ({count}): {rules} ({at:time}) {message:link}", zh: "{count} 条告警：{rules}（{at:time}）{message:link}"}

may.forbidden: {en: "This thread has a prohibition on that:", zh: "本讨论串对此有禁止事项："}
may.unknown:
  en: "I noticed no prohibition on that in this thread. That is not a go-ahead: ask whoever leads the incident."
  zh: "我在本讨论串里没有发现针对它的禁止事项。这不代表可以执行，请向故障负责人确认。"
may.others: {en: "These still stand:", zh: "以下禁止事项仍然有效："}
lifted: {en: "I take that as lifting: {quote}", zh: "我理解为已解除：{quote}"}
lifted.undo: {en: "If it still stands, say it again.", zh: "如果它仍然有效，请再说一遍。"}

seen.title: {en: "Something like this has come up before", zh: "以前出现过类似情况"}
seen.confirmed: {en: "• Confirmed, {at:date}: {cause}. Fix: {fix}{link}", zh: "• 已确认，{at:date}：{cause}。修复：{fix}{link}"}
seen.replaced:
  en: "• Confirmed, {at:date}, and since replaced by a newer incident with another cause: {cause}. Fix: {fix}{link}"
  zh: "• 已确认，{at:date}，后被另有原因的同类故障取代：{cause}。修复：{fix}{link}"
seen.failed_since:
  en: "   When it was offered again, this fix failed in {failed} of {tried} incidents."
  zh: "   此后再次使用该修复的 {tried} 次故障中，有 {failed} 次无效。"
seen.failed_here: {en: "   Tried in this thread, and it did not help: {quote}", zh: "   本讨论串已试过，无效：{quote}"}
seen.history: {en: "• Unconfirmed history, {at:date}: {text} {message:link}", zh: "• 未经确认的历史，{at:date}：{text} {message:link}"}
seen.outcome: {en: "   Later in that thread: {text} {message:link}", zh: "   该讨论串后来提到：{text} {message:link}"}
seen.filters: {en: "Searched for: {filters}.", zh: "搜索范围：{filters}。"}
seen.nothing: {en: "I found nothing like this in the other threads that this channel may see.", zh: "在本频道可见的其他讨论串里，没有找到类似情况。"}
seen.what:
  en: "Describe the trouble first, as in “have we seen cart-api time out before?”"
  zh: "请先描述一下问题，例如“以前见过 cart-api 超时吗？”"
seen.no_model:
  en: "I could not search history: the embedding model is not loaded. `firstlight doctor` says why."
  zh: "无法搜索历史：向量模型尚未加载。可运行 `firstlight doctor` 查看原因。"
seen.no_index:
  en: "I could not search history: another Firstlight process is using the index."
  zh: "无法搜索历史：索引正被另一个 Firstlight 进程使用。"
seen.no_names:
  en: "History may be incomplete: new messages wait until the model that masks names is loaded."
  zh: "历史可能不完整：遮盖人名的模型加载之前，新消息不会写入。"
