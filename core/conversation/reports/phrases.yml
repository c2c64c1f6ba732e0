finding:
  en: "• {at:seconds} {service}: {sentence} {query:code}"
  zh: "• {at:seconds} {service}：{sentence} {query:code}"
claim: {en: "• {expert}: {claim}", zh: "• {expert}：{claim}"}
more: {en: "{count} more are in the review trail.", zh: "另有 {count} 条，见复核过程。"}
no_findings:
  en: "My report cites no findings."
  zh: "我的报告没有引用任何发现。"

onset:
  en: "It began at {at:seconds} on {at:date}, by my report. The earliest signs in {service}:"
  zh: "根据我的报告，问题始于 {at:date} {at:seconds}。{service} 最早的迹象："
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
