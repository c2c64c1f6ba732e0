cause.unknown: {en: "cause not known", zh: "原因未知"}
cause.untyped: {en: "a fault in {service}", zh: "{service} 故障"}
cause.cpu: {en: "{service} was short of CPU", zh: "{service} CPU 不足"}
cause.memory: {en: "{service} ran short of memory", zh: "{service} 内存不足"}
cause.network: {en: "a network fault at {service}", zh: "{service} 网络故障"}
cause.code: {en: "a fault in the code of {service}", zh: "{service} 代码缺陷"}
cause.disk: {en: "a disk fault at {service}", zh: "{service} 磁盘故障"}
cause.crash: {en: "{service} crashed", zh: "{service} 崩溃"}
cause.traffic: {en: "a surge of traffic to {service}", zh: "{service} 流量激增"}
cause.database: {en: "a database fault at {service}", zh: "{service} 数据库故障"}
cause.pool: {en: "{service} ran out of pooled connections", zh: "{service} 连接池耗尽"}
cause.certificate: {en: "a bad certificate at {service}", zh: "{service} 证书问题"}
cause.config: {en: "bad configuration of {service}", zh: "{service} 配置错误"}
cause.gpu: {en: "a GPU fault at {service}", zh: "{service} GPU 故障"}
fix.unknown: {en: "not recorded", zh: "未记录"}

lesson: {en: "{symptoms:clauses} → {conclusion}", zh: "{symptoms:clauses} → {conclusion}"}
lesson.first_sign: {en: "this was the first sign, so date the incident from it", zh: "这是最早的迹象，应以它为故障起点"}
lesson.after_change:
  en: "this first sign came {minutes} min after a change to {service}, so look that far back"
  zh: "这一最早迹象出现在 {service} 变更后 {minutes} 分钟，应回溯到变更"
lesson.cause: {en: "{cause}; what worked: {fix}", zh: "{cause}；有效的处理：{fix}"}
lesson.corrected:
  en: "{cause}, though the report said “{mistake}”; what worked: {fix}"
  zh: "{cause}，而非报告所说的“{mistake}”；有效的处理：{fix}"
lesson.alone: {en: "the cause was in {service} itself", zh: "根因就在 {service} 自身"}
lesson.elsewhere: {en: "the cause was in {service}, not in {others}", zh: "根因在 {service}，不在 {others}"}
fix.undo_change: {en: "roll back the change to {service} that came just before", zh: "回滚故障前对 {service} 的那次变更"}
