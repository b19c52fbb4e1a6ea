dnl Add to sendmail.mc, rebuild sendmail.cf and restart Sendmail.
dnl With no F= flag, mail keeps flowing, unscanned, while imagespamd is down.
INPUT_MAIL_FILTER(`imagespamd', `S=inet:11340@127.0.0.1, T=C:5s;S:30s;R:30s;E:5m')dnl
