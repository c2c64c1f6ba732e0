# Patterns match whole metric names. In names of metrics and labels, "_" also stands for a dot.

# The monitoring system's own metrics, and series that are facts and not measurements.
ignored: '(prometheus|promhttp|scrape|alertmanager|vm|vmagent|otelcol|net_conntrack|go_(gc|sched|memstats|cpu|godebug|memory_classes)|python_gc|traces_service_graph)_.*|ALERTS.*|flag|.*_(created|info|labels|annotations|time(stamp)?_seconds_since_epoch|timestamp(_seconds)?|(start|boot)_time_seconds|uptime(_seconds)?)|process_(max_fds|virtual_memory.*)'

# Read before any other, with the metrics of requests and those listed below.
vital: 'up|process_.*'

# Counters by name, and those that their exporters give no type. A recording rule, with its colons, is a rate already.
counters: '[^:]*_total|node_(netstat|vmstat)_.*|mysql_global_status_(slow_queries|queries|questions|aborted_.*|.*_waits)'

# Exporters that speak for others: their `service` and `job` name the exporter itself.
# Where one of its listed metrics exists, only those are read, with the matchers given.
# The first `service` label with a value wins.
exporters:
  - names: 'container_.*'
    service: [pod, pod_name, container_label_com_docker_compose_service, name]
    metrics:
      # A pod's own cgroup repeats the sum of its containers, and has no image.
      container_cpu_usage_seconds_total: &containers 'image!="", container!="POD"'
      container_cpu_cfs_throttled_periods_total: *containers
      container_memory_working_set_bytes: *containers
      container_spec_memory_limit_bytes: *containers
      container_oom_events_total: *containers
      container_fs_usage_bytes: *containers
      container_fs_writes_bytes_total: *containers
      container_network_receive_packets_dropped_total: ''
      container_network_transmit_packets_dropped_total: ''
      container_network_receive_errors_total: ''
  - names: 'kube(let)?_.*'
    service: [deployment, statefulset, exported_pod, pod, persistentvolumeclaim]
    metrics:
      kube_pod_container_status_restarts_total: ''
      kube_deployment_status_replicas_available: ''
      kube_statefulset_status_replicas_ready: ''
      kubelet_volume_stats_available_bytes: ''
  - names: 'k8s_.*'
    service: [k8s_deployment_name, k8s_statefulset_name, k8s_pod_name]
    metrics:
      k8s_pod_cpu_usage: ''
      k8s_pod_memory_working_set_bytes: ''
      k8s_pod_memory_working_set: ''
      k8s_container_restarts: ''
  - names: 'istio_.*|envoy_.*'
    service: [destination_workload]
    metrics:
      # Both ends report each request. Only the caller's end sees one that never arrived.
      istio_requests_total: 'reporter="source", destination_workload!="unknown"'
      istio_request_duration_milliseconds_bucket: 'reporter="destination"'
  - names: 'DCGM_.*'
    service: [exported_pod, pod, Hostname, instance]
    metrics:
      DCGM_FI_DEV_XID_ERRORS: ''
      DCGM_FI_DEV_ECC_DBE_VOL_TOTAL: ''
      DCGM_FI_DEV_UNCORRECTABLE_REMAPPED_ROWS: ''
      DCGM_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL: ''
      DCGM_FI_DEV_GPU_TEMP: ''
      DCGM_FI_DEV_GPU_UTIL: ''
      DCGM_FI_DEV_FB_USED: ''
  - names: 'node_.*'
    service: [node, instance]
    metrics:
      node_cpu_seconds_total: 'mode!~"idle|iowait"'
      node_memory_MemAvailable_bytes: ''
      node_filesystem_avail_bytes: 'fstype!~"tmpfs|squashfs|overlay|ramfs"'
      node_disk_io_time_seconds_total: ''
      node_netstat_Tcp_RetransSegs: ''
      node_vmstat_oom_kill: ''

# Labels that hold a pod's name, and what follows the workload's name in one. Generated suffixes have no vowels.
pod_labels: [pod, pod_name, exported_pod, k8s_pod_name]
pod_suffix: '(?:(?:-[bcdfghjklmnpqrstvwxz2456789]{6,10})?-[bcdfghjklmnpqrstvwxz2456789]{5}|-[0-9]+)?'

# Words in the name of a histogram or summary that times something, and of one that times requests.
timed: 'duration|latency|(milli|micro)?seconds|ms|time'
requests: 'requests?|http|g?rpc|server|calls?|span\w*'

# Labels that tell how a request ended, and the values that mean the server failed.
outcome_labels: [code, status, status_code, response_code, http_status, http_status_code, http_response_status_code,
                 grpc_code, outcome, result]
failures: '5..|(?i:.*error|err|fail.*|internal|unavailable|deadline_?exceeded)'

# A metric with its labels for caller and callee.
calls:
  istio_requests_total: [source_workload, destination_workload]
  traces_service_graph_request_total: [client, server]

# A new value of the label is a deploy.
versions:
  kube_pod_container_info: image
  target_info: service_version
  '.*(build|version|app)_info': version

# A change of the value is a restart.
restarts: 'kube_pod_container_status_restarts_total|process_start_time_seconds'
