# The programs that a cluster stands on, and the ports on which each answers. Each needs those above it.
- { program: etcd, ports: ['2379'] }
- { program: kube-apiserver, ports: ['6443', '8443', '16443'] }
- { program: kube-controller-manager, ports: [] }
- { program: kube-scheduler, ports: [] }
