# Puts the fleet's servers in a directory's list, and so in Quick play. See docs/kubernetes.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: scrump-directory
data:
  SCRUMP_DIRECTORY: directory.example # Replace this with its public address.
  SCRUMP_PUBLIC: "true"
  SCRUMP_NAME: Community orchard
