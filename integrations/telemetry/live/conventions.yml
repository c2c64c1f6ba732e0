# What labels, tags and fields are usually called, likeliest first. Prometheus and Loki write "_" for ".".
fields:
  service: [service, service.name, service_name, serviceName, resource.service.name, resource.attributes.service.name,
            app, app.kubernetes.io/name, application, kubernetes.labels.app, kubernetes.container_name,
            kubernetes.container.name, job, container]
  instance: [pod, k8s.pod.name, kubernetes.pod_name, kubernetes.pod.name, instance, service.instance.id, host.name,
             hostname, host]
  environment: [environment, env, deployment.environment, deployment.environment.name, service.environment,
                resource.deployment.environment, resource.attributes.deployment.environment]
  cluster: [cluster, k8s.cluster.name, orchestrator.cluster.name, resource.attributes.k8s.cluster.name]
  level: [level, log.level, severity, severity_text, severityText, severity.text, detected_level]
  trace_id: [trace_id, traceId, trace.id, traceID]
  span_id: [span_id, spanId, span.id, spanID]
  message: [message, msg, log, body]
  time: ["@timestamp", timestamp, time, observedTimestamp]

# Every index but the server's own, and those that hold spans or metrics. A data stream's are named .ds-…
log_index: "*,-.*,.ds-*,-.ds-.*,-.ds-metrics-*,-.ds-traces-*,-security-auditlog*,-top_queries*,-*jaeger-*,-otel-v1-apm-*"

# When there are too many lines to read, those with a word that starts like one of these come first.
grave_words: [error, fatal, critical, severe, panic, exception, traceback, fail, refused, denied, timeout, timed,
              oom, outofmemory, deadlock, expired, xid, enospc, 错误, 失败, 异常, 超时]
