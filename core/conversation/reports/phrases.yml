finding:
  en: "• {at:seconds} {service}: {sentence} {query:code}"
  zh: "• {at:seconds} {service}：{sentence} {query:code}"
claim: {en: "• {expert}: {claim}", zh: "• {expert}：{claim}"}
more: {en: "{count} more are in the review trail.", zh: "另有 {count} 条，见复核过程。"}
no_findings:
  en: "My report cites no findings."
  zh: "我的报告没有引用任何发现。"

onset:
  en: "It began at {at:datetime}, by my report. The earliest signs in {service}:"
  zh: "根据我的报告，问题始于 {at:datetime}。{service} 最早的迹象："
no_onset:
  en: "My report found no start, from {start:time} to {end:time}. Ask again with an earlier time to look further back."
  zh: "我的报告在 {start:time} 至 {end:time} 之间没有找到起点。如需往前查，请带上更早的时间再问。"

sure_found:
  en: "Likely, and not proven: it is clearly the best explanation of what I could read."
  zh: "很可能，但未经证实：在我读到的数据里，它明显是最合理的解释。"
sure_inconclusive:
  en: "Not sure. I have no clear cause."
  zh: "没有把握，我还没有找到明确的原因。"
sure_healthy:
  en: "I found nothing wrong from {start:time} to {end:time}. That covers only what the telemetry measures."
  zh: "{start:time} 至 {end:time} 之间没有发现异常，但这只涵盖监控数据能反映的范围。"
no_gaps:
  en: "My report lists nothing that it could not read, from {start:time} to {end:time}."
  zh: "在 {start:time} 至 {end:time} 之间，报告中没有读取不到的数据。"

is_the_answer:
  en: "That is what my report says:"
  zh: "我的报告正是这么判断的："
is_the_pool:
  en: "My report blames the connection pool of {service}. It has not found the database itself at fault:"
  zh: "我的报告指向 {service} 的连接池，并没有认定数据库本身有问题："
rival:
  en: "My report weighed that, and chose otherwise."
  zh: "我的报告考虑过它，但结论不同。"
ranked:
  en: "{service} ranks {rank} of my {count} suspects."
  zh: "{service} 在 {count} 个嫌疑对象中排第 {rank}。"
uncited:
  en: "My report cites no finding about that. This does not prove it healthy."
  zh: "我的报告没有引用与它有关的发现，但这不能证明它没有问题。"
decided_by:
  en: "What decided it: {sentence}"
  zh: "决定性的依据：{sentence}"

item: {en: "• {line}", zh: "• {line}"}
and_more: {en: "…and {count} more", zh: "……另有 {count} 个"}
minutes: {en: "{minutes} min", zh: "{minutes} 分钟"}
hours: {en: "{hours} h {minutes} min", zh: "{hours} 小时 {minutes} 分钟"}
looking: {en: "Reading the telemetry now…", zh: "正在读取最新的监控数据…"}
unread: {en: "Not read in full: {reasons:clauses}", zh: "未能完整读取：{reasons:clauses}"}
from_the_card:
  en: "That is from my last report. Say “look again” for a new one."
  zh: "以上来自我刚才的报告。说“再看看”可以重新排查。"
confirmed:
  en: "The confirmed cause: {cause}. Fix: {fix}. Confirmed by {people:person}."
  zh: "已确认的根因：{cause}。修复：{fix}。由 {people:person} 确认。"
nothing_to_follow:
  en: "My last report found no fault in the telemetry, so I have none to follow. Say “look again” for a new report."
  zh: "我的上一份报告没有在监控数据中找到故障，所以无从对比。说“再看看”可以重新排查。"
too_little_to_follow:
  en: "I can't tell: my last report had too little telemetry to judge. Say “look again” for a new report."
  zh: "无法判断：我的上一份报告监控数据不足。说“再看看”可以重新排查。"
trace:
  en: "Trace {id:code}, from my report's evidence. {service} at {at:seconds}: {sentence}"
  zh: "Trace {id:code}，来自我报告中的证据。{service}，{at:seconds}：{sentence}"

level:
  en: "• {metric:code} is {now} now; it was {worst} at {at:time}, and is usually {usual}"
  zh: "• {metric:code} 现在是 {now}；{at:time} 时为 {worst}，平时为 {usual}"
level.worst:
  en: "• {metric:code} is {now} now, about its worst so far; it is usually {usual}"
  zh: "• {metric:code} 现在是 {now}，仍处于最差水平；平时为 {usual}"
recovery.back:
  en: "{service} has recovered, as of {at:time}."
  zh: "截至 {at:time}，{service} 已恢复。"
recovery.improving:
  en: "{service} is better, but not back to normal, as of {at:time}."
  zh: "截至 {at:time}，{service} 有所好转，但还没有恢复正常。"
recovery.settling:
  en: "{service}'s metrics are back to normal as of {at:time}, but it is too early to call it over."
  zh: "截至 {at:time}，{service} 的指标已回到正常水平，但还不能断定故障已结束。"
recovery.failing:
  en: "{service} has not recovered, as of {at:time}."
  zh: "截至 {at:time}，{service} 还没有恢复。"
recovery.unknown:
  en: "I can't tell whether {service} has recovered: what showed the fault has no recent data, or could not be read."
  zh: "无法判断 {service} 是否恢复：反映故障的监控数据最近没有上报，或读取失败。"
recovery.still: {en: "• Still seen in the last minutes, in {sign}", zh: "• 最近几分钟仍有：{sign}"}
recovery.gone: {en: "• No longer seen, in {sign}", zh: "• 已不再出现：{sign}"}

duration.ongoing:
  en: "It began at {start:time} and is not over: {length} so far."
  zh: "故障始于 {start:time}，尚未结束，至今 {length}。"
duration.over:
  en: "About {length}, by the metrics: from {start:time} to {end:time}."
  zh: "从指标看约 {length}：{start:time} 至 {end:time}。"
duration.back:
  en: "It began at {start:time} and is over now, but no metric in my report dates its end."
  zh: "故障始于 {start:time}，现已结束，但报告中没有指标能确定结束时间。"
duration.unknown:
  en: "It began at {start:time}. I can't tell whether it has ended: there is no recent data that I could read."
  zh: "故障始于 {start:time}。读不到最近的数据，无法判断是否已结束。"

health.normal:
  en: "{service} is up, and shows nothing abnormal since {start:time}, in what its telemetry measures."
  zh: "{service} 在运行，{start:time} 以来监控数据未见异常。"
health.abnormal:
  en: "{service} is running, but is not normal now:"
  zh: "{service} 在运行，但现在不正常："
health.back:
  en: "{service} is up, and its metrics are normal again. It was abnormal earlier:"
  zh: "{service} 在运行，指标已恢复正常。之前出现过异常："
health.troubled:
  en: "{service} is sending telemetry now. It has shown this since {start:time}, and I can't tell whether that is over:"
  zh: "{service} 现在仍在上报数据。{start:time} 以来有以下异常，无法判断是否已结束："
health.unheard:
  en: "I can't tell whether {service} is up: I could not read recent telemetry for it. Since {start:time} it has shown:"
  zh: "读不到 {service} 最近的监控数据，无法判断它是否在运行。{start:time} 以来它出现过："
health.unknown:
  en: "I can't tell how {service} is: I could not read recent telemetry for it."
  zh: "无法判断 {service} 的状况：读不到它最近的监控数据。"
health.no_database:
  en: "I can't tell which service is the database. Ask with its name."
  zh: "我分不清哪个服务是数据库，请带上服务名再问。"

reading: {en: "• {metric:code} is {value}", zh: "• {metric:code} 为 {value}"}
reading.title:
  en: "{service} at {at:time}, each on its worst instance:"
  zh: "{service} 在 {at:time} 的数值（各取最差的实例）："
reading.none:
  en: "I could read no recent metric of that kind for {service}."
  zh: "读不到 {service} 最近的这类指标。"
reading.of_what:
  en: "My report names no suspect. Ask with a service's name."
  zh: "我的报告没有嫌疑对象，请带上服务名再问。"

growth.ending:
  en: "{service}: {metric:code} is {now} now, and has lately worsened by about {rate} an hour. At that rate it runs out in about {left}."
  zh: "{service}：{metric:code} 现在是 {now}，最近每小时约变化 {rate}，照此约 {left}后耗尽。"
growth.open_ended:
  en: "{service}: {metric:code} is {now} now, and has lately grown by about {rate} an hour. I do not know its limit, so I can't say when it will be full."
  zh: "{service}：{metric:code} 现在是 {now}，最近每小时约增长 {rate}。我不知道它的上限，无法估计何时耗尽。"
growth.stopped:
  en: "{service}: {metric:code} is {now} now, with no clear worsening in the last minutes."
  zh: "{service}：{metric:code} 现在是 {now}，最近几分钟没有明显恶化。"
growth.none:
  en: "I see no disk or memory that is filling up now."
  zh: "目前没有看到正在被占满的磁盘或内存。"
growth.unknown:
  en: "I can't tell: I could not read enough recent metrics."
  zh: "无法判断：读不到足够的最新指标。"

changes.blamed:
  en: "My report suspects this change, since the trouble began at {onset:time}. {change}"
  zh: "故障始于 {onset:time}，我的报告怀疑这次变更。{change}"
changes.others: {en: "Other changes since {start:datetime}:", zh: "{start:datetime} 以来的其他变更："}
changes.unblamed:
  en: "My report ties no change to the trouble. These are on record since {start:datetime}:"
  zh: "我的报告没有把故障归因于任何变更。{start:datetime} 以来记录到的变更："
changes.none:
  en: "I have no such change on record since {start:datetime}. I know only those that are announced to me or are in the telemetry."
  zh: "{start:datetime} 以来我没有相关的变更记录。我只知道通知给我的和监控数据里的变更。"
changes.one: {en: "• {at:time} {service}: {description}", zh: "• {at:time} {service}：{description}"}

impact.some:
  en: "{count} of {total} services were slow, failing or down between {start:time} and {end:time}. I can't count users."
  zh: "{start:time} 至 {end:time} 之间，{total} 个服务中有 {count} 个变慢、报错或不可用。我无法统计受影响的用户数。"
impact.none:
  en: "My report saw no service clearly slow, failing or down between {start:time} and {end:time}."
  zh: "{start:time} 至 {end:time} 之间，我的报告没有看到明显变慢、报错或不可用的服务。"
impact.unknown:
  en: "My report holds no telemetry that shows who is affected. Say “look again” for a new report."
  zh: "我的报告里没有能说明影响范围的监控数据。说“再看看”可以重新排查。"

act.forbidden: {en: "No: {who:person} forbade that in this thread.{source}", zh: "不要：{who:person} 在本讨论串中禁止了这个操作。{source}"}
act.failed: {en: "{who:person} said that it was tried, and did not help.{source}", zh: "{who:person} 说已经试过，没有效果。{source}"}
act.spent:
  en: "Someone said that my report's fix did not help. Say “look again” for another."
  zh: "有人说我报告里的修复没有效果。说“再看看”可以得到其他方案。"
act.no_fix:
  en: "I can't recommend it: my report stands by no fix. {headline}"
  zh: "我无法给出这个建议：报告目前没有可推荐的修复。{headline}"
act.proposed: {en: "That is my report's fix, though the cause is not proven: {fix}.", zh: "这正是我报告里的修复（根因尚未证实）：{fix}。"}
act.other: {en: "My report does not propose that. Its fix: {fix}.", zh: "我的报告没有这样建议。报告里的修复是：{fix}。"}
