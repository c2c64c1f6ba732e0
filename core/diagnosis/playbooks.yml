# For each failure type: the check that confirms it, and mitigations in the order to try them.
# `does` lists the actions of remarks.yml that a mitigation involves, so that a prohibition can forbid it.

# Comes first when the service was changed shortly before the onset.
undo_change:
  does: [rollback]
  en: "roll back the {at:time} change to {service}"
  zh: "回滚 {service} 在 {at:time} 的变更"

# When every mitigation has failed or is forbidden.
escalate:
  en: "page the owners of {service}: each usual fix has failed or is forbidden"
  zh: "联系 {service} 的负责人：常规处置都已失败或被禁止"

cpu:
  check:
    en: "compare CPU use, throttling and the hottest threads across {service}'s instances"
    zh: "对比 {service} 各实例的 CPU 使用、限流情况和最忙的线程"
  fixes:
    - does: [scale]
      en: "give {service} more CPU, or more replicas"
      zh: "给 {service} 增加 CPU 或副本"
    - does: [restart]
      en: "profile the busiest {service} instance, then restart it to stop the runaway work"
      zh: "对 {service} 最忙的实例采样后重启，终止失控的任务"
    - does: [reroute]
      en: "move {service} to a less loaded machine"
      zh: "把 {service} 迁到负载较低的机器"
    - does: [throttle]
      en: "rate-limit the most expensive requests to {service}"
      zh: "对 {service} 开销最大的请求限流"

memory:
  check:
    en: "compare the heap of an old and a new {service} instance, and look for out-of-memory kills"
    zh: "对比 {service} 新旧实例的堆内存，并查看是否发生过 OOM"
  fixes:
    - does: [restart]
      en: "take a heap dump, then restart {service} one instance at a time"
      zh: "先保存堆转储，再逐个重启 {service} 的实例"
    - does: [scale]
      en: "raise {service}'s memory limit"
      zh: "调高 {service} 的内存上限"
    - does: [throttle]
      en: "cap the size and concurrency of requests to {service}"
      zh: "限制 {service} 的请求大小和并发数"

network:
  check:
    en: "measure round-trip time and packet loss to {service} from another machine"
    zh: "从另一台机器测量到 {service} 的往返时延和丢包"
  fixes:
    - does: [reroute]
      en: "move {service} to another machine or zone"
      zh: "把 {service} 迁到其他机器或可用区"
    - does: [rollback, configure]
      en: "revert recent network policy, proxy or DNS changes that affect {service}"
      zh: "回退近期影响 {service} 的网络策略、代理或 DNS 变更"
    - does: [restart]
      en: "restart {service}'s instances and their proxies, to get fresh connections"
      zh: "重启 {service} 的实例及其代理，重建连接"

code:
  check:
    en: "follow one affected request through {service}, and compare it with one from before"
    zh: "跟踪一个受影响的请求在 {service} 中的过程，并与之前的正常请求对比"
  fixes:
    - does: [rollback]
      en: "roll {service} back to its last good version"
      zh: "把 {service} 回滚到上一个正常版本"
    - does: [configure]
      en: "switch off the feature behind the failing path in {service}"
      zh: "关闭 {service} 中出错路径对应的功能开关"
    - does: [restart]
      en: "restart {service} to clear any bad state"
      zh: "重启 {service}，清除异常状态"

disk:
  check:
    en: "check free space, inodes and I/O wait on {service}'s volumes"
    zh: "检查 {service} 所用磁盘的剩余空间、inode 和 I/O 等待"
  fixes:
    - does: [scale]
      en: "give {service}'s volume more space or throughput"
      zh: "给 {service} 的磁盘扩容或提高吞吐"
    - does: [delete]
      en: "archive old logs and temporary files off {service}'s volume"
      zh: "把旧日志和临时文件从 {service} 的磁盘归档移走"
    - does: [throttle]
      en: "pause the backup or batch job that is writing to {service}'s disk"
      zh: "暂停正在写 {service} 磁盘的备份或批处理任务"

crash:
  check:
    en: "read the exit code and last log lines of the {service} instance that died"
    zh: "查看 {service} 已退出实例的退出码和最后几行日志"
  fixes:
    - does: [rollback]
      en: "roll {service} back to the last version that stayed up"
      zh: "把 {service} 回滚到上一个能稳定运行的版本"
    - does: [configure]
      en: "relax {service}'s liveness probe, so that it can finish starting"
      zh: "放宽 {service} 的存活探针，让它完成启动"
    - does: [reroute]
      en: "move {service} to another machine"
      zh: "把 {service} 迁到其他机器"

traffic:
  check:
    en: "break {service}'s requests down by caller and endpoint, and look for retries"
    zh: "按调用方和接口拆分 {service} 的请求量，并排查重试风暴"
  fixes:
    - does: [scale]
      en: "add replicas of {service}"
      zh: "增加 {service} 的副本"
    - does: [throttle]
      en: "rate-limit the heaviest callers of {service}"
      zh: "对 {service} 请求量最大的调用方限流"
    - does: [reroute]
      en: "send part of {service}'s traffic to another cluster"
      zh: "把 {service} 的部分流量切到其他集群"

database:
  check:
    en: "list long queries, lock waits and replica lag for {service}"
    zh: "查看 {service} 相关的慢查询、锁等待和主从延迟"
  fixes:
    - does: [restart, delete]
      en: "cancel the queries that are blocking {service}"
      zh: "终止阻塞 {service} 的查询"
    - does: [throttle]
      en: "pause batch jobs and heavy writes that compete with {service}"
      zh: "暂停与 {service} 争用数据库的批处理和大量写入"
    - does: [failover]
      en: "fail {service} over to a healthy replica"
      zh: "把 {service} 切换到健康的数据库副本"

# A database failure whose clearest sign is a wait for a pooled connection.
pool:
  check:
    en: "compare {service}'s active and waiting connections with its pool size, and see what holds them: slow queries, locks or a leak"
    zh: "对比 {service} 的活跃、等待连接数与连接池上限，并查看连接被什么占用：慢查询、锁还是泄漏"
  fixes:
    - does: [restart, delete]
      en: "cancel the long queries or transactions that hold {service}'s connections"
      zh: "终止长时间占用 {service} 连接的查询或事务"
    - does: [restart]
      en: "restart {service} one instance at a time, to free leaked connections"
      zh: "逐个重启 {service} 的实例，释放泄漏的连接"
    - does: [configure, scale]
      en: "enlarge {service}'s connection pool, if the database has connections to spare"
      zh: "在数据库连接数有余量的前提下，调大 {service} 的连接池"

certificate:
  check:
    en: "check the dates and chain of the certificates that {service} presents and receives"
    zh: "检查 {service} 出示和收到的证书的有效期与证书链"
  fixes:
    - does: [configure]
      en: "renew the certificate that fails for {service}, and reload it"
      zh: "续签 {service} 校验失败的证书并重新加载"
    - does: [restart]
      en: "restart {service}, so that it picks up the current certificates"
      zh: "重启 {service}，使其加载最新证书"
    - does: [reroute]
      en: "route {service}'s traffic through an endpoint with a valid certificate"
      zh: "把 {service} 的流量切到证书有效的入口"

config:
  check:
    en: "compare {service}'s running configuration with the last good one"
    zh: "对比 {service} 当前配置与上一份正常配置"
  fixes:
    - does: [rollback, configure]
      en: "restore {service}'s last good configuration"
      zh: "恢复 {service} 上一份正常配置"
    - does: [configure, deploy]
      en: "correct the setting that {service} rejects, and roll it out"
      zh: "修正 {service} 报错的配置项并发布"
    - does: [reroute]
      en: "send traffic only to {service} instances that still have the old configuration"
      zh: "只把流量发给仍在用旧配置的 {service} 实例"

gpu:
  check:
    en: "read the Xid codes, ECC counts and link state on {service}'s machine"
    zh: "查看 {service} 所在机器的 Xid、ECC 计数和链路状态"
  fixes:
    - does: [reroute, restart]
      en: "drain the faulty machine, and resume {service} elsewhere from its last checkpoint"
      zh: "摘除故障机器，在其他机器上从最近的检查点恢复 {service}"
    - does: [restart]
      en: "reset the GPU or reboot the machine under {service}"
      zh: "重置 {service} 所用的 GPU 或重启机器"
    - does: [configure]
      en: "exclude the faulty GPU from {service}, and have it replaced"
      zh: "让 {service} 避开故障 GPU，并安排更换"

unknown:
  check:
    en: "compare a slow or failing request to {service} with a normal one"
    zh: "对比 {service} 的一个异常请求和一个正常请求"
  fixes:
    - does: [scale]
      en: "add capacity to {service} while you look for the cause"
      zh: "先给 {service} 扩容，同时继续排查原因"
    - does: [restart]
      en: "restart the worst {service} instance, and see whether it recovers"
      zh: "重启 {service} 最异常的实例，观察是否恢复"
    - does: [rollback]
      en: "roll back the latest change to {service}, if there was one"
      zh: "如果 {service} 近期有变更，将其回滚"
