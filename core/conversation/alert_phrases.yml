subject: {en: "{name} on {services}", zh: "{services} 的 {name}"}
nameless: {en: "{name}{services}", zh: "{name}{services}"}
firing: {en: "🔥 {subject}: {count} firing since {at:time}", zh: "🔥 {subject}：{count} 条告警，始于 {at:time}"}
resolved: {en: "Resolved: {subject}, which began at {at:time}", zh: "已恢复：{subject}，始于 {at:time}"}
one: {en: "• {name}: {details}", zh: "• {name}：{details}"}
many: {en: "• {name} ×{count}: {details}", zh: "• {name} ×{count}：{details}"}
more: {en: "…and {count} more kinds", zh: "……另有 {count} 类"}
