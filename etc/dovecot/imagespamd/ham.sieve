require ["vnd.dovecot.pipe", "copy", "imapsieve", "environment", "variables"];

# Deleting junk does not make it ham. Add any other name that your users' clients give to these folders.
if environment :matches "imap.mailbox" ["*Trash*", "*Deleted*", "*Junk*", "*Spam*"] {
    stop;
}

if environment :matches "imap.user" "*" {
    pipe :copy "report" ["ham", "${1}"];
}
