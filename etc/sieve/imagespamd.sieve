# Files image spam in Junk. For every user, name this file in Dovecot's sieve_before.
require ["fileinto", "index", "mailbox"];

if allof (header :index 1 :matches "X-Imagespamd-Status" "Yes,*",
          not header :index 1 :contains "X-Imagespamd-Status" "dry-run=") {
    fileinto :create "Junk";
    stop;
}
