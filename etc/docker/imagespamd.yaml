# The image's settings. Other containers cannot reach loopback, so the listeners take any address.
# The milter has no login: let only your MTA reach its port.
milter: {listen: "0.0.0.0:11340"}
http: {listen: "0.0.0.0:11341"}
