# Servers of four rooms each. See docs/kubernetes.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: scrump
spec:
  # No `replicas`: the autoscaler owns that, and every `kubectl apply` would set it back.
  scheduling: Packed
  allocationOverflow: # Marks the servers in use that an update has replaced, so that nobody more is sent to them.
    labels:
      scrump/current: "false"
  template:
    metadata:
      labels:
        scrump/current: "true"
    spec:
      eviction:
        safe: Always # The server drains on SIGTERM, within the ten minutes that the cluster's autoscaler allows.
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: UDP
          containerPort: 7460
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players:
          count: 0
          capacity: 64 # The server corrects this if it is not rooms times players.
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7461"
        spec:
          terminationGracePeriodSeconds: 210 # More than SCRUMP_DRAIN_SECONDS.
          enableServiceLinks: false # A Service named scrump would otherwise set SCRUMP_PORT.
          containers:
            - name: scrump
              image: scrump:2.0.0 # Replace this with the name that you pushed.
              env:
                - {name: SCRUMP_ROOMS, value: "4"}
                - {name: SCRUMP_THREADS, value: "1"}
                - {name: SCRUMP_DRAIN_SECONDS, value: "200"}
                - {name: SCRUMP_IDLE_EXIT_SECONDS, value: "120"}
                - {name: SCRUMP_RESTART_WAIT_SECONDS, value: "0"} # A Pod does not come back.
                - {name: SCRUMP_BAN_FILE, value: /bans/bans.txt}
                - {name: SCRUMP_LOG_FORMAT, value: json}
              envFrom:
                - configMapRef: {name: scrump-directory, optional: true} # directory.yaml, if it has been applied.
              resources:
                # No CPU limit: throttling would make ticks late.
                requests: {cpu: 100m, memory: 64Mi}
                limits: {memory: 128Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: bans, mountPath: /bans, readOnly: true} # No subPath, which would never be updated.
          volumes:
            - name: data
              emptyDir: {}
            - name: bans
              configMap: {name: scrump-bans}
