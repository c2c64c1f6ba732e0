# Steps that only look come first. `run` holds commands, whose <placeholders> are filled from the thread.

bad-gateway:
  en: Gateway answers 502
  zh: 网关返回 502
  codes: [502]
  symptoms: [bad gateway, upstream prematurely closed, no live upstreams, 网关错误]
  steps:
    - {en: Check that the upstream has healthy instances, zh: 检查上游是否有健康的实例, run: ["kubectl get pods,endpoints -l app=<service> -o wide"]}
    - {en: Read the logs of the failing request, zh: 查看失败请求的日志, run: ["kubectl logs deploy/<service> --since=30m | grep -F <trace_id>"]}
    - {en: Check the instance for crashes and a closed port, zh: 检查该实例是否崩溃、端口是否在监听, run: ["ssh <instance> 'ss -ltn; dmesg -T | tail'"]}
    - {en: "If it began with a release, roll that back", zh: 如果始于一次发布，回滚该发布, run: ["kubectl rollout undo deploy/<service>"]}
    - {en: Restart the upstream one instance at a time, zh: 逐个重启上游实例, run: ["kubectl rollout restart deploy/<service>"]}

unavailable:
  en: Service answers 503
  zh: 服务返回 503
  codes: [503]
  symptoms: [service unavailable, no healthy upstream, readiness probe failed, circuit breaker, 服务不可用, 熔断]
  steps:
    - {en: Check how many instances are ready, zh: 检查有多少实例就绪, run: ["kubectl get pods,endpoints -l app=<service>"]}
    - {en: Find why the readiness probe fails, zh: 查明就绪探针失败的原因, run: ["kubectl describe pod <pod>"]}
    - {en: "If it began with a release, roll that back", zh: 如果始于一次发布，回滚该发布, run: ["kubectl rollout undo deploy/<service>"]}
    - {en: "If the ready instances are overloaded, scale out", zh: 如果就绪实例过载，扩容, run: ["kubectl scale deploy/<service> --replicas=<count>"]}

gateway-timeout:
  en: Gateway answers 504, or calls time out
  zh: 网关返回 504 或调用超时
  codes: [504, DEADLINE_EXCEEDED, ETIMEDOUT]
  symptoms: [timeout, timed out, timing out, deadline exceeded, 超时]
  steps:
    - {en: Find the call that the slow request waited for, zh: 找出慢请求在等待哪个调用, run: ["kubectl logs deploy/<service> --since=30m | grep -F <trace_id>"]}
    - {en: Check whether the instances are saturated, zh: 检查实例是否已饱和, run: ["kubectl top pods -l app=<service>"]}
    - {en: Check the slowest dependency for slow queries and a full pool, zh: 检查最慢的依赖是否有慢查询或连接池耗尽}
    - {en: "If it began with a release, roll that back", zh: 如果始于一次发布，回滚该发布, run: ["kubectl rollout undo deploy/<service>"]}
    - {en: Scale out whatever is saturated. A longer timeout only lengthens the queue, zh: 扩容已饱和的环节。调大超时只会让排队更长}

server-errors:
  en: Exceptions, or 500s
  zh: 异常或 500 错误
  type: code
  codes: [500]
  symptoms: [internal server error, NullPointerException, exception, stack trace, panic, 空指针, 抛异常]
  steps:
    - {en: Read the stack trace in the logs, zh: 查看日志中的堆栈, run: ["kubectl logs deploy/<service> --since=30m | grep -F -A20 <trace_id>"]}
    - {en: Check what was released lately, zh: 检查最近的发布, run: ["kubectl rollout history deploy/<service>"]}
    - {en: Roll back the release that brought it, zh: 回滚引入问题的发布, run: ["kubectl rollout undo deploy/<service>"]}

out-of-memory:
  en: Out of memory
  zh: 内存不足
  type: memory
  codes: [OOMKilled, OutOfMemoryError]
  symptoms: [oom, oomkill, out of memory, heap space, memory leak, exit code 137, 内存溢出, 内存泄漏]
  steps:
    - {en: Confirm the kill and the memory limit, zh: 确认是否被 OOM 终止以及内存上限, run: ["kubectl describe pod <pod>"]}
    - {en: Compare memory use in old and new instances, zh: 对比新旧实例的内存用量, run: ["kubectl top pods -l app=<service>"]}
    - {en: "If the growth began with a release, roll that back", zh: 如果增长始于一次发布，回滚该发布, run: ["kubectl rollout undo deploy/<service>"]}
    - {en: "Save a heap dump, then restart one instance at a time", zh: 先保存堆转储，再逐个重启实例, run: ["kubectl rollout restart deploy/<service>"]}

cpu:
  en: CPU saturated
  zh: CPU 打满
  type: cpu
  symptoms: [cpu throttling, high cpu, cpu spike, load average, cpu 打满, cpu 飙]
  steps:
    - {en: Check whether one instance is busy or all, zh: 检查是单个实例繁忙还是全部, run: ["kubectl top pods -l app=<service>"]}
    - {en: Find the hottest threads, zh: 找出最忙的线程, run: ["kubectl exec <pod> -- top -H -b -n 1"]}
    - {en: "If traffic has risen, scale out", zh: 如果流量上涨，扩容, run: ["kubectl scale deploy/<service> --replicas=<count>"]}
    - {en: "If it began with a release, roll that back", zh: 如果始于一次发布，回滚该发布, run: ["kubectl rollout undo deploy/<service>"]}

disk-full:
  en: Disk full
  zh: 磁盘写满
  type: disk
  codes: [ENOSPC]
  symptoms: [no space left, disk full, disk pressure, DiskPressure, out of inodes, 磁盘满, 磁盘写满, 空间不足]
  steps:
    - {en: Check which volume is out of space or inodes, zh: 检查哪个卷的空间或 inode 用尽, run: ["ssh <host> 'df -h; df -i'"]}
    - {en: Find what has grown, zh: 找出增长最多的目录, run: ["ssh <host> 'du -xh -d 2 /var | sort -h | tail'"]}
    - {en: Find removed files that are still held open, zh: 找出已删除但仍被占用的文件, run: ["ssh <host> 'lsof +L1'"]}
    - {en: "Clean up old logs. Never remove a database's own files", zh: 清理旧日志。切勿删除数据库自身的文件}
    - {en: Resize the volume, zh: 扩容该卷}

crash-loop:
  en: Crash loop
  zh: 反复崩溃
  type: crash
  codes: [CrashLoopBackOff]
  symptoms: [crash loop, crashloop, keeps restarting, keeps crashing, liveness probe failed, segfault, 反复重启, 一直重启]
  steps:
    - {en: Read the logs from before the last crash, zh: 查看上次崩溃前的日志, run: ["kubectl logs <pod> --previous --tail=100"]}
    - {en: Check the exit code and the probes, zh: 检查退出码和探针, run: ["kubectl describe pod <pod>"]}
    - {en: Roll back the last release or configuration change, zh: 回滚最近的发布或配置变更, run: ["kubectl rollout undo deploy/<service>"]}

replication-lag:
  en: Replication lag
  zh: 主从复制延迟
  symptoms: [replication lag, replica lag, replica behind, seconds behind, stale reads, 主从延迟, 复制延迟, 同步延迟, 从库延迟, 备库延迟]
  steps:
    - {en: "Measure the lag: on a MySQL replica, or a PostgreSQL primary", zh: 查看延迟：在 MySQL 从库或 PostgreSQL 主库上, run: ["mysql -h <host> -e 'SHOW REPLICA STATUS' -E", "psql -h <host> -c 'SELECT client_addr, replay_lag FROM pg_stat_replication'"]}
    - {en: Find a long transaction or bulk write on the primary, zh: 找出主库上的长事务或批量写入}
    - {en: Pause or throttle the bulk writer, zh: 暂停批量写入或对其限流}
    - {en: Move read traffic off the replica. Promoting it now would lose writes, zh: 把读流量从该从库摘除。此时提升它会丢数据}

connection-pool:
  en: Database connections exhausted
  zh: 数据库连接耗尽
  type: database
  symptoms: [too many connections, too many clients, pool exhausted, connection pool, connection is not available, 连接池, 连接数]
  steps:
    - {en: See who holds the connections, zh: 查看连接被谁占用, run: ["mysql -h <host> -e 'SHOW FULL PROCESSLIST'", "psql -h <host> -c 'SELECT usename, state, count(*) FROM pg_stat_activity GROUP BY 1, 2'"]}
    - {en: Check for a slow query or idle transaction that keeps them, zh: 检查是否有慢查询或空闲事务占着连接}
    - {en: Kill the sessions that are stuck, zh: 杀掉卡住的会话}
    - {en: "If the application leaks connections, restart it", zh: 如果应用泄漏连接，重启应用, run: ["kubectl rollout restart deploy/<service>"]}

locks:
  en: Deadlocks or lock waits
  zh: 死锁或锁等待
  symptoms: [deadlock, lock wait, lock contention, blocked queries, 死锁, 锁等待, 锁表]
  steps:
    - {en: Find the transaction that blocks the others, zh: 找出阻塞其他事务的那个事务, run: ["mysql -h <host> -e 'SELECT * FROM sys.innodb_lock_waits' -E", "psql -h <host> -c \"SELECT pid, pg_blocking_pids(pid), query FROM pg_stat_activity WHERE wait_event_type = 'Lock'\""]}
    - {en: Check whether a migration or batch job owns it, zh: 检查它是否来自迁移或批处理任务}
    - {en: "Kill the blocking session, once its owner agrees", zh: 征得负责人同意后，杀掉阻塞的会话}

certificate:
  en: Expired certificate
  zh: 证书过期
  type: certificate
  codes: [CERT_HAS_EXPIRED, SSLHandshakeException]
  symptoms: [certificate expired, cert expired, expired cert, x509, handshake failure, 证书过期, 握手失败]
  steps:
    - {en: Check the dates of the certificate that is served, zh: 检查实际下发证书的有效期, run: ["openssl s_client -connect <host>:443 -servername <host> </dev/null | openssl x509 -noout -subject -dates"]}
    - {en: Find why it was not renewed, zh: 查明为什么没有自动续期, run: ["kubectl get certificates,certificaterequests -A"]}
    - {en: Renew it and install the whole chain. Leave verification on, zh: 续期并安装完整证书链。不要关闭证书校验}
    - {en: Restart whatever still serves the old one, zh: 重启仍在使用旧证书的服务, run: ["kubectl rollout restart deploy/<service>"]}

dns:
  en: Names do not resolve
  zh: 域名解析失败
  codes: [NXDOMAIN, SERVFAIL, EAI_AGAIN, UnknownHostException]
  symptoms: [dns, no such host, could not resolve, name resolution, 域名解析, 解析失败]
  steps:
    - {en: Test the name from inside the failing pod, zh: 在出错的 pod 内测试解析, run: ["kubectl exec <pod> -- getent hosts <host>"]}
    - {en: Check the resolvers' health and logs, zh: 检查 DNS 服务的状态和日志, run: ["kubectl -n kube-system logs -l k8s-app=kube-dns --tail=50"]}
    - {en: Revert any recent change to the record or zone, zh: 回滚最近对记录或区域的修改}

rate-limited:
  en: Rate limited, or a surge of traffic
  zh: 被限流或流量激增
  type: traffic
  codes: [429]
  symptoms: [too many requests, rate limit, traffic spike, retry storm, 被限流, 流量激增, 流量突增]
  steps:
    - {en: Find which caller sends the extra requests, zh: 找出多出来的请求来自哪个调用方}
    - {en: Check whether they are retries without back-off, zh: 检查是否为没有退避的重试}
    - {en: Throttle that caller, zh: 对该调用方限流}
    - {en: "If the traffic is wanted, scale out", zh: 如果是正常流量，扩容, run: ["kubectl scale deploy/<service> --replicas=<count>"]}

backlog:
  en: Queue backlog
  zh: 消息积压
  symptoms: [consumer lag, backlog, queue depth, rebalancing, messages piling up, 积压, 消息堆积, 消费延迟]
  steps:
    - {en: Check whether one partition lags or all, zh: 检查是单个分区积压还是全部, run: ["kafka-consumer-groups.sh --bootstrap-server <host>:9092 --describe --group <group>"]}
    - {en: Read the consumer's logs for a message that keeps failing, zh: 查看消费者日志中是否有反复失败的消息, run: ["kubectl logs deploy/<service> --since=15m"]}
    - {en: "Scale out the consumers, up to the number of partitions", zh: 扩容消费者，最多到分区数, run: ["kubectl scale deploy/<service> --replicas=<count>"]}

gpu:
  en: GPU fault
  zh: GPU 故障
  type: gpu
  symptoms: [xid, nccl, fallen off the bus, ecc error, cuda error, 掉卡]
  steps:
    - {en: Read the Xid errors, zh: 查看 Xid 错误, run: ["ssh <host> 'dmesg -T | grep -i xid'"]}
    - {en: Check the cards and their links, zh: 检查显卡及其互联, run: ["ssh <host> 'nvidia-smi -q -d ECC; nvidia-smi nvlink -s'"]}
    - {en: "Cordon the node, and resume the job elsewhere from its checkpoint", zh: 摘除该节点，并在其他节点从检查点恢复任务, run: ["kubectl cordon <host>"]}
