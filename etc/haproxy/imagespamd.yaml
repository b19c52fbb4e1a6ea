# /etc/imagespamd.yaml on filter1. The others differ only in their address.
# The milter has no login: let only your mail servers reach these ports.
milter: {listen: "192.0.2.11:11340"}
spamd: {listen: "192.0.2.11:11342", peers: [192.0.2.0/24]}
http: {listen: "192.0.2.11:11341"}
state: {url: "postgresql://imagespamd:PASSWORD@db.example.org/imagespamd"}
