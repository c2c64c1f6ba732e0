# weight: how much a symptom says about where the cause is. Slowness spreads to every caller and says
#   little; an exhausted resource stays where it is.
# type: the failure that it suggests.
# causes: the symptoms that it produces in the same service, and so explains.
# may_cause: those that it explains only if it is about as large, since it also comes by itself.
# spreads: the symptoms that it produces in callers.
# descends: the symptoms that it produces in callees.
gpu: {weight: 1.5, type: gpu, causes: [errors, skipped steps, latency, crash, down, silence, network, memory, cpu], spreads: &all [errors, skipped steps, latency], descends: &quiet [silence]}
certificate: {weight: 1.5, type: certificate, causes: [errors, skipped steps, latency, crash, down, silence, network], spreads: *all, descends: *quiet}
config: {weight: 1.5, type: config, causes: [errors, skipped steps, latency, crash, down, silence], spreads: *all, descends: *quiet}
memory: {weight: 1, type: memory, causes: [cpu, network, errors, skipped steps, latency, crash, down, silence], may_cause: [disk], spreads: *all, descends: *quiet}
disk: {weight: 0.8, type: disk, causes: [errors, skipped steps, latency, crash, down, silence, database], may_cause: [cpu], spreads: *all}
database: {weight: 1, type: database, causes: [errors, skipped steps, latency], spreads: *all}
crash: {weight: 1.2, type: crash, causes: [errors, skipped steps, latency, network, down, silence], may_cause: [cpu], spreads: *all, descends: *quiet}
cpu: {weight: 1, type: cpu, causes: [network, errors, skipped steps, latency], spreads: *all}
network: {weight: 1, type: network, causes: [errors, skipped steps, latency, silence], may_cause: [down], spreads: *all, descends: *quiet}
down: {weight: 1, type: crash, causes: [errors, skipped steps, latency, silence], spreads: *all, descends: *quiet}
silence: {weight: 0.6, type: crash, spreads: [errors, latency], descends: *quiet}
traffic: {weight: 0.5, type: traffic, causes: [errors, latency], may_cause: [cpu], descends: [traffic]}
errors: {weight: 1, type: code, spreads: [errors, skipped steps]}
skipped steps: {weight: 1, type: code, spreads: [errors, skipped steps], descends: *quiet}
latency: {weight: 0.4, type: null, may_cause: [errors], spreads: [latency, errors]}
change: {weight: 0.8, type: null}
other: {weight: 0.15, type: null}
