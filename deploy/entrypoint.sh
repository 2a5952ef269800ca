#!/bin/sh
# The image's `cuckoo` command, which first fits the container to its host. See docs/internet.md.
set -eu

# A host that names the port has a proxy in front, at an address that it does not name.
if [ -n "${PORT:-}" ]; then
    export CUCKOO_TRUSTED_PROXY="${CUCKOO_TRUSTED_PROXY:-private}"
    case "${CUCKOO_PORT:-}" in
        "" | tcp://*) export CUCKOO_PORT="$PORT" ;; # Kubernetes sets the second, for a service.
    esac
fi

# Many hosts mount a volume that only root may write to. Nothing but this runs as root.
if [ "$(id -u)" = 0 ]; then
    mkdir -p "$CUCKOO_DATA"
    chown -R --from=0 10001:10001 "$CUCKOO_DATA" || true # Cuckoo will say if it cannot write.
    exec setpriv --reuid=10001 --regid=10001 --clear-groups --no-new-privs /opt/cuckoo/bin/cuckoo "$@"
fi
exec /opt/cuckoo/bin/cuckoo "$@"
