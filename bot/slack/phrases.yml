link:
  en: view message
  zh: 查看原消息
file.too_large: {en: "{name} is over {megabytes} MB; share the part around the incident", zh: "{name} 超过 {megabytes} MB，请只分享故障前后的部分"}
file.elsewhere: {en: "{name} is not stored in Slack; upload the file itself", zh: "{name} 不在 Slack 中，请直接上传文件"}
file.refused: {en: "Slack would not give me {name}; the app needs the files:read scope", zh: "Slack 拒绝提供 {name}，应用需要 files:read 权限"}
file.failed: {en: "could not fetch {name} from Slack ({reason})", zh: "无法从 Slack 获取 {name}（{reason}）"}
open: {en: "open", zh: "打开"}
