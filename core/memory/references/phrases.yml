entry:
  en: '{value:code}, from {author:person} at {at:time} {message:link}'
  zh: '{value:code}，来自 {author:person}（{at:time}）{message:link}'
entry_from_app:
  en: '{value:code}, from an app''s message at {at:time} {message:link}'
  zh: '{value:code}，来自 {at:time} 的应用消息 {message:link}'
entry_from_self:
  en: '{value:code}, from my report at {at:time} {message:link}'
  zh: '{value:code}，来自我 {at:time} 的报告 {message:link}'
context:
  en: '“{text}”'
  zh: '“{text}”'
corrected:
  en: It corrects an earlier one, which was posted with “{text}”
  zh: 它更正了之前的一个，当时说的是“{text}”
withdrawn:
  en: '{value:code} was withdrawn by {author:person} {message:link}'
  zh: '{value:code} 已被 {author:person} 撤回 {message:link}'
opening:
  en: Opening trace {value:code}…
  zh: 正在打开 trace {value:code}…
which:
  en: '{count} fit. Which do you mean?'
  zh: 有 {count} 个符合，你指的是哪一个？
more:
  en: '{count} earlier ones are not shown. Ask by service, author or symptom to narrow it down.'
  zh: 还有 {count} 个更早的没有列出，可以按服务、发送人或现象来问。
cut:
  en: There may be more. This thread spells out only {listed} of the {count} alerts.
  zh: 可能还有更多：{count} 条告警中，本讨论串只列出了 {listed} 条。
absent:
  en: I have seen no {kind} in this thread.
  zh: 这个讨论串里我没有看到{kind}。
none_fits:
  en: No {kind} in this thread fits that.
  zh: 这个讨论串里没有符合的{kind}。
gone:
  en: That identifier is no longer in this thread; its message was edited or deleted.
  zh: 这个标识已经不在讨论串里了，原消息被编辑或删除了。

kind_any: {en: identifier, zh: 标识}
kind_trace: {en: trace id, zh: 链路 ID}
kind_span: {en: span id, zh: ' span ID'}
kind_request: {en: request id, zh: 请求 ID}
kind_commit: {en: commit, zh: 提交}
kind_container: {en: container id, zh: 容器 ID}
kind_other_id: {en: id of that kind, zh: 这类 ID}
kind_pod: {en: pod, zh: ' Pod'}
kind_instance: {en: instance, zh: 实例}
kind_host: {en: host, zh: 主机}
kind_address: {en: address, zh: 地址}
kind_error: {en: error code, zh: 错误码}
kind_version: {en: version, zh: 版本}
kind_cluster: {en: cluster, zh: 集群}
kind_region: {en: region, zh: 区域}
kind_environment: {en: environment, zh: 环境}
kind_time_window: {en: time window, zh: 时间段}
kind_service: {en: service, zh: 服务}
kind_ticket: {en: ticket, zh: 工单}

as_given:
  en: '{value:code}, as you gave it'
  zh: '{value:code}，由你提供'
no_pair:
  en: I can't tell which two traces you mean. Paste both ids, or name their services.
  zh: 无法确定你指的是哪两条链路，请贴出两个 ID，或说明各自的服务。
