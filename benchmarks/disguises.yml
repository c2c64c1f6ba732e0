# Patterns match whole words in a metric's name, once it is split into lower-case words.
# Written from the habits of monitoring systems, and not from the vocabulary that the product reads.

conventions:
  # After OpenTelemetry's semantic conventions.
  dotted:
    pod: k8s pod
    node: system
    cpu usage rate: cpu utilization
    cpu: container cpu
    memory usage rate: memory utilization
    mem|memory: container memory
    server latency: http server request duration
    client latency: http client request duration
    lat|latency: request duration
    network receive( bytes)?: network io receive
    network transmit( bytes)?: network io transmit
    availability|success rate: request success ratio
    workload|requests: http server request rate
  # After the performance counters of Windows and of older monitoring agents.
  camel:
    pod: instance
    node: host
    cpu: processor
    mem|memory: ram
    usage: used
    server latency: inbound response time
    client latency: outbound response time
    lat|latency: response time
    network receive: nic in
    network transmit: nic out
    availability|success rate: percent successful
    workload|requests: hits per sec

# The first match wins. `unit` replaces a unit in brackets at the end of the name.
units:
  - {words: 'availability|success|percent|%', factor: 0.01, unit: ratio}
  - {words: 'lat|latency|duration|time', factor: 1000, unit: ms}
  - {words: 'cpu', factor: 0.001, unit: cores}
  - {words: 'mem|memory|bytes', factor: 1024, unit: scaled}
  - {words: '.*', factor: 60, unit: per minute}

# What Prometheus exporters give as a running total, unless it is a share.
rates: 'cpu|requests|workload|ops|receive|transmit|reads?|writes?'
shares: '%|percent|ratio'
