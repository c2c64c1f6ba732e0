# Metric names in many conventions, under the symptom that each shows and the direction that hurts. Model-labelled.
latency up: [
  req_p99_ms, request_p99_ms, requests.p95, http_req_duration, rpc_p50, api.calls.p999, query_p99_seconds, req_ms,
  http_request_duration_seconds_sum, http.server.request.duration, http_server_requests_seconds_max,
  grpc_server_handling_seconds_sum, istio_request_duration_milliseconds_sum,
  TargetResponseTime, IntegrationLatency, trace.http.request.duration.by.service.99p, api.request.95percentile,
  stats.timers.api.request.upper_90, checkout.request.time.mean, request_time, rt_avg, tp99,
  ttfb_ms, avg_req_millis, 'http_server_requests_seconds{quantile="0.99"}', requestP99Ms, req_99th_pct, call_elapsed_us,
  resp_time_q95, order_request_took_ms, 接口耗时, 请求延迟]
traffic up: [
  req_per_sec, requests_per_second, rps, qps, http_requests_total, http_server_requests_seconds_count,
  http_request_duration_seconds_count, grpc_server_started_total, istio_requests_total, RequestCount, Invocations,
  trace.http.request.hits, nginx.net.request_per_s, api.requests.m1_rate, envoy_cluster_upstream_rq_total, throughput,
  calls_per_minute, req_rate_5m, tps, rpm, traces_span_metrics_calls_total, 请求量]
errors up: [
  http_5xx_rate, error_ratio, errors_per_sec, req_errors, request_failures_total, HTTPCode_Target_5XX_Count, 5XXError,
  trace.http.request.errors, 'http_requests_total{status="500"}', api.responses.503, failed_requests_pct, err_rate,
  exceptions_total, envoy_cluster_upstream_rq_timeout, request_timeouts, rejected_requests_total, 错误率]
errors down: [success_rate, availability, request_success_ratio, SuccessPercent, 成功率]
cpu up: [
  cpu_pct, container_cpu_usage_seconds_total, process_cpu_seconds_total, container_cpu_cfs_throttled_seconds_total,
  CPUUtilization, system.cpu.user, process.cpu.time, jvm.cpu.recent_utilization, kubernetes.cpu.usage.total, node_load1,
  system.load.5, loadavg, cpu_time_ms, cpu_p95, k8s.pod.cpu.usage, CPU使用率]
cpu down: [system.cpu.idle, cpu_idle_pct, CPUCreditBalance]
memory up: [
  mem_used_mb, container_memory_working_set_bytes, process_resident_memory_bytes, jvm_memory_used_bytes,
  go_memstats_heap_inuse_bytes, nodejs_heap_size_used_bytes, MemoryUtilization, system.mem.used, rss_bytes, heap_pct,
  k8s.pod.memory.working_set, redis_memory_used_bytes, SwapUsage, ram_used_gb,
  memory_p99_mb, 内存使用率]
memory down: [node_memory_MemAvailable_bytes, FreeableMemory, system.mem.pct_usable, mem_free_mb]
disk up: [
  disk_used_pct, kubelet_volume_stats_used_bytes, container_fs_usage_bytes, system.filesystem.utilization,
  system.disk.in_use, DiskSpaceUtilization, pvc_used_percent, volume_usage_ratio, storage_used_gb, inodes_used_pct,
  node_disk_io_time_seconds_total, system.io.await, DiskQueueDepth, iowait_pct, disk_write_latency_ms, 磁盘使用率]
disk down: [
  node_filesystem_avail_bytes, FreeStorageSpace, disk_free_bytes, kubelet_volume_stats_available_bytes,
  node_filesystem_files_free, disk.free]
network up: [
  node_netstat_Tcp_RetransSegs, node_network_receive_drop_total, packet_loss_pct, tcp_rtt_ms, system.net.tcp.retrans_segs,
  container_network_transmit_errors_total]
database up: [
  hikari_pending_threads, hikaricp_connections_pending, hikaricp.connections.timeout, hikaricp_connections_acquire_seconds_max,
  pgbouncer_pools_client_waiting_connections, pgbouncer.pools.cl_waiting, go_sql_wait_count_total,
  go_sql_wait_duration_seconds_total, db.client.connection.pending_requests, sqlalchemy_pool_overflow,
  pg_pool_waiting_count, db_pool_wait_ms, mysql_global_status_slow_queries, pg_stat_database_deadlocks, ReplicaLag,
  pg_replication_lag_seconds, innodb_row_lock_waits]
crash: [kube_pod_container_status_restarts_total, kubernetes.containers.restarts, process_uptime_seconds, process_start_time_seconds]
certificate: [probe_ssl_earliest_cert_expiry, tls_cert_days_remaining]
gpu: [DCGM_FI_DEV_XID_ERRORS, DCGM_FI_DEV_ECC_DBE_VOL_TOTAL]
# Settings, sizes and clocks, whatever nouns they hold.
other: [
  kube_pod_container_resource_requests, kubernetes.cpu.requests, kubernetes.memory.limits, container_spec_memory_limit_bytes,
  node_filesystem_size_bytes, kubelet_volume_stats_capacity_bytes, jvm_memory_max_bytes, node_memory_MemTotal_bytes,
  http_request_size_bytes_sum, http.server.request.body.size, response_size_p99_bytes, request_timeout_seconds,
  last_success_timestamp_seconds, hikaricp_connections_max, cache_hit_ratio, build_info,
  order_value_p95_usd,
  # Time spent on a dependency or in the collector is no sign of trouble in the service itself.
  envoy_cluster_upstream_rq_time, upstream_response_time, rpc.client.duration, jvm_gc_pause_seconds_sum, gc_time_ms]
