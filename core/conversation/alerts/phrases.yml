subject: {en: "{name} on {services}", zh: "{services} 的 {name}"}
nameless: {en: "{name}{services}", zh: "{name}{services}"}
firing: {en: "🔥 {subject}: {count} firing since {at:time}", zh: "🔥 {subject}：{count} 条告警，始于 {at:time}"}
resolved: {en: "Resolved: {subject}, which began at {at:time}", zh: "已恢复：{subject}，始于 {at:time}"}
again: {en: "🔥 Firing again since {at:time}: {subject}", zh: "🔥 {at:time} 起再次告警：{subject}"}
rule: {en: "• {rule}: {details}", zh: "• {rule}：{details}"}
bare_rule: {en: "• {rule}{details}", zh: "• {rule}{details}"}
place: {en: "In {place}", zh: "位于 {place}"}
more: {en: "…and {count} more kinds", zh: "……另有 {count} 类"}
