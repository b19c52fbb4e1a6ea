# The example's Postfix. It relays for nobody, and delivers user@example.test's mail to /var/mail/user.
FROM debian:bookworm-slim
RUN echo 'postfix postfix/main_mailer_type select Local only' | debconf-set-selections \
    && echo 'postfix postfix/mailname string example.test' | debconf-set-selections \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends postfix \
    && rm -rf /var/lib/apt/lists/*
RUN useradd user \
    && postconf -F '*/*/chroot = n' \
    && postconf myhostname=mx.example.test mydestination=example.test mynetworks= \
        inet_interfaces=all inet_protocols=ipv4 maillog_file=/dev/stdout smtpd_peername_lookup=no \
        'smtpd_milters = { inet:imagespamd:11340, connect_timeout=5s, default_action=accept }'
CMD ["postfix", "start-fg"]
