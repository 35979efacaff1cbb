role: noise
match:
  - pleg has yet to be successful
  - container runtime status check may not have completed yet
  - invalid capacity 0 on image filesystem
  - Image garbage collection failed once\. Stats initialization may not have completed yet
  - unable to find data (?:in memory cache|for container /)
  - Flag --[\w-]+ has been deprecated, (?:This parameter should be set via the config file|will be removed)
  - Failed to read data from checkpoint%{GAP}checkpoint is not found
  - Failed creating a mirror pod%{GAP}already exists
  - (?:Startup|Readiness|Liveness) probe already exists
  - Nameserver limits (?:were )?exceeded
  - Failed to get system container stats
  - ailed to process watch event%{GAP}(?:not found|can't find|Error finding container)
  - error opening pid file \S{0,100}containerd\.pid
  - 'docker-containerd\.pid: no such file'
  - Unable to read config path%{GAP}ignoring
  - Failed to check if disk space is available
  - '[Ff]ailed to get cgroup stats for "/(?:system|user)\.slice'
  - Partial failure issuing cadvisor\.ContainerInfoV2
  - failed to collect filesystem stats
  - Unable to fetch container log stats
  - Failed to update stats for container
  - (?:CPU|Memory)Accounting not enabled for pid
  - Couldn't find network status for %{GAP}through plugin
  - Running with deprecated hairpin|Hairpin mode set to "promiscuous-bridge" but
  - Error while processing event \("/sys/fs/cgroup
  - 'RemoveStaleState: removing container'
  - Container not found in pod's containers
  - Flexvolume plugin directory at \S+ does not exist
  - Failed to get the info of the filesystem with mountpoint
  - Could not get instant cpu stats
  - unable to connect to Rkt api service
  - Registration of the \w+ container factory failed
  - Path does not exist" path="/var/lib/kubelet/pods
  - Error proxying data from (?:client to backend|backend to client)
  - Unable to authenticate the request due to an error%{GAP}context canceled
  - Search Line limits were exceeded
unless:
  - Failed to start ContainerManager
  - NetworkPluginNotReady|pleg was last seen|container runtime is down
title:
  en: A routine message from the kubelet
  zh: kubelet 的例行信息
explanation:
  en: >-
    The kubelet logs these while its statistics and caches fill, or about settings that it works around.
    They appear on healthy nodes and do not explain a failure.
  zh: kubelet 在统计数据和缓存尚未就绪时，或遇到它能自行处理的配置时，会记录这类信息。健康的节点上也会出现，它们不是故障的原因。
fixes:
  - use: nodes
docs: https://kubernetes.io/docs/tasks/debug/debug-cluster/
examples:
  - log: Warning  InvalidDiskCapacity  12s  kubelet  invalid capacity 0 on image filesystem
    title: A routine message from the kubelet
  - 'E0302 08:00:01.100000 812 kubelet.go:2040] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"'
counterexamples:
  - E0302 08:00:01.100000 812 kubelet.go:2040] "Skipping pod synchronization" err="container runtime is down"
