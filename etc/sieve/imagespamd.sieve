# Files image spam in Junk. For every user, name this file in Dovecot's sieve_before.
require ["fileinto", "mailbox"];

if allof (header :matches "X-Imagespamd-Status" "Yes,*",
          not header :contains "X-Imagespamd-Status" "dry-run=") {
    fileinto :create "Junk";
    stop;
}
