subject: {en: "{name} on {services}", zh: "{services} 的 {name}"}
nameless: {en: "{name}{services}", zh: "{name}{services}"}
firing: {en: "🔥 {subject}: {count} firing since {at:time}", zh: "🔥 {subject}：{count} 条告警，始于 {at:time}"}
resolved: {en: "Resolved: {subject}, which began at {at:time}", zh: "已恢复：{subject}，始于 {at:time}"}
again: {en: "🔥 Firing again since {at:time}: {subject}", zh: "🔥 {at:time} 起再次告警：{subject}"}
rule: {en: "• {rule}: {details}", zh: "• {rule}：{details}"}
bare_rule: {en: "• {rule}{details}", zh: "• {rule}{details}"}
place: {en: "In {place}", zh: "位于 {place}"}
more: {en: "…and {count} more kinds", zh: "……另有 {count} 类"}
diagnosis: {en: "Diagnosis: {headline}", zh: "诊断：{headline}"}

status.firing:
  en: "Alerts still firing: {count} of {total}. The first began at {start:time}."
  zh: "{total} 条告警中仍有 {count} 条未恢复，最早的始于 {start:time}。"
status.over:
  en: "No alert is firing now. They fired from {start:time} to {end:time} ({length})."
  zh: "告警已全部恢复，持续时间为 {start:time} 至 {end:time}（{length}）。"
status.posted:
  en: "This thread has no resolved notice for its alert of {at:time}.{source}"
  zh: "本讨论串中 {at:time} 的告警还没有恢复通知。{source}"
status.posted_over: {en: "This thread's alert was resolved at {at:time}.{source}", zh: "本讨论串的告警已于 {at:time} 恢复。{source}"}
status.unknown:
  en: "I know of no alert in this thread. I see only those that are posted here or sent to my webhook."
  zh: "我不知道本讨论串有任何告警。我只能看到发在这里的和发给我的 webhook 的告警。"
status.services: {en: "Alerts have fired on {services}.", zh: "触发过告警的服务：{services}。"}
