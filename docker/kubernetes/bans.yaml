# The bans of the whole fleet. See docs/kubernetes.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: scrump-bans
data:
  bans.txt: |
    # A key, an address or a range on each line. For example:
    # 192.0.2.0/24
