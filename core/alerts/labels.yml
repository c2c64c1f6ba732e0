# The labels that say each thing, the most telling first.
service: [service, service_name, app, app_kubernetes_io_name, destination_service_name, deployment, statefulset, container, job]
machine: [node, host, hostname, instance]
environment: [environment, env, deployment_environment, deployment_environment_name]
cluster: [cluster, cluster_name, k8s_cluster_name]
