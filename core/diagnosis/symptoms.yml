# weight: how much a symptom says about where the cause is. Slowness spreads to every caller and says
#   little; an exhausted resource stays where it is.
# type: the failure that it suggests.
# causes: the symptoms that it produces in the same service, and so explains.
# spreads: the symptoms that it produces in callers.
gpu: {weight: 1.5, type: gpu, causes: [errors, skipped steps, latency, crash, network, memory, cpu], spreads: &all [errors, skipped steps, latency]}
certificate: {weight: 1.5, type: certificate, causes: [errors, skipped steps, latency, crash, network], spreads: *all}
config: {weight: 1.5, type: config, causes: [errors, skipped steps, latency, crash], spreads: *all}
memory: {weight: 1, type: memory, causes: [cpu, network, errors, skipped steps, latency, crash, disk], spreads: *all}
disk: {weight: 0.8, type: disk, causes: [errors, skipped steps, latency, crash, database], spreads: *all}
database: {weight: 1, type: database, causes: [errors, skipped steps, latency], spreads: *all}
crash: {weight: 1.2, type: crash, causes: [errors, skipped steps, latency, network, cpu], spreads: *all}
cpu: {weight: 1, type: cpu, causes: [network, errors, skipped steps, latency], spreads: *all}
network: {weight: 1, type: network, causes: [errors, skipped steps, latency], spreads: *all}
traffic: {weight: 0.5, type: traffic, causes: [cpu, errors, latency], spreads: []}
errors: {weight: 1, type: code, causes: [], spreads: [errors, skipped steps]}
skipped steps: {weight: 1, type: code, causes: [], spreads: [errors, skipped steps]}
latency: {weight: 0.4, type: null, causes: [], spreads: [latency, errors]}
change: {weight: 0.8, type: null, causes: [], spreads: []}
other: {weight: 0.15, type: null, causes: [], spreads: []}
