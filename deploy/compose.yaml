# Cuckoo behind Caddy, which gets and renews the certificate. See docs/internet.md.
name: cuckoo

services:
  cuckoo:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    user: "10001:10001"
    environment:
      CUCKOO_PUBLIC_URL: https://${CUCKOO_DOMAIN}
      CUCKOO_TRUSTED_PROXY: &inside 172.30.83.0/24
      CUCKOO_PASSWORD: ${CUCKOO_PASSWORD:-}
    volumes:
      - games:/data
    networks: [inside]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [cuckoo]
    environment:
      CUCKOO_DOMAIN: ${CUCKOO_DOMAIN:?put your server's name in deploy/.env}
      CUCKOO_UPSTREAM: cuckoo:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [default, inside]
    logging: *rotated

networks:
  default: # Without IPv6 here, every guest who uses it would seem to come from Docker's gateway.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6c:9e21:83c0::/64
  inside: # Only Caddy shares it with Cuckoo, so whatever comes from it is trusted.
    internal: true
    ipam:
      config:
        - subnet: *inside

volumes:
  games:
  certificates:
