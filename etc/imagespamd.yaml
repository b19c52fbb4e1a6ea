# Settings for `imagespamd serve --config FILE`, at their defaults. Every key is optional.
# Try a change with `imagespamd check --config FILE`; apply it with `kill -USR1 PID`.

# The milter, for Postfix and Sendmail.
milter:
  # HOST:PORT, inet:HOST:PORT or unix:/path; null turns it off.
  listen: '127.0.0.1:11340'
  # Permissions of a unix socket.
  mode: '0660'
  # Group of a unix socket, such as postfix.
  group: null

# The SMTP proxy: a Postfix before-queue or after-queue filter, or a front for any SMTP server.
proxy:
  # HOST:PORT, inet:HOST:PORT or unix:/path; null turns it off.
  listen: null
  # Permissions of a unix socket.
  mode: '0660'
  # Group of a unix socket, such as postfix.
  group: null
  # The next hop.
  relay: '127.0.0.1:10026'
  # The client has already accepted the mail, so hold what would be rejected: a refusal would bounce
  # to a forged sender. Also assumed for a message whose queue id comes by XFORWARD.
  after_queue: false
  # Your own MTAs. They may send to any recipient, and use XFORWARD.
  peers: [127.0.0.0/8, '::1/128']
  # Domains that other clients may send to, when the proxy faces the internet.
  domains: []
  # Seconds to wait for the next hop at each step; ten times this for its final reply.
  timeout: 60.0
  # A PEM certificate chain. With one, clients are offered STARTTLS.
  certificate: null
  # Its PEM private key, if that is a file of its own.
  key: null
  # STARTTLS to the next hop: none, encrypt (any certificate) or verify (a trusted one that names
  # the relay host). Mail is deferred rather than sent without it.
  relay_tls: none
  # PEM certificates that verify trusts; null is the system's.
  relay_ca: null

# SpamAssassin's spamd protocol, for Exim, Rspamd and spamc. The snippets expect 127.0.0.1:11342.
spamd:
  # HOST:PORT, inet:HOST:PORT or unix:/path; null turns it off.
  listen: null
  # Permissions of a unix socket.
  mode: '0660'
  # Group of a unix socket, such as postfix.
  group: null
  # Clients that may use it over TCP.
  peers: [127.0.0.0/8, '::1/128']

# /metrics, /healthz, /readyz, POST /scan and POST /learn.
http:
  # HOST:PORT, inet:HOST:PORT or unix:/path; null turns it off.
  listen: '127.0.0.1:11341'
  # Permissions of a unix socket.
  mode: '0660'
  # Group of a unix socket, such as postfix.
  group: null
  # A bearer token for /scan and /learn. Without one, /learn is closed, and /scan works only while
  # listen is loopback or a unix socket.
  token: null

# The scores at which mail is acted on.
thresholds:
  # Deliver with X-Spam-Flag: YES. Below it, mail is clean.
  tag: 5.0
  # Have the MTA hold it; null is never.
  quarantine: null
  # Refuse it with a 550; null is never. 10 is the value to use.
  reject: null

# Thresholds by address, domain, or .domain for subdomains. Keys left out come from the next wider
# entry, then from thresholds.
recipients:
#  example.org: {reject: 10}
#  sales@example.org: {tag: 8, reject: null}

# Mail that is not scanned. It still loses forged X-Imagespamd headers.
skip:
  # Mail from these client networks (milter and proxy).
  networks: []
  # Mail from clients that logged in (milter).
  authenticated: false
  # From domains, when Authentication-Results shows a DKIM or DMARC pass.
  senders: []
  # The name that starts the Authentication-Results headers of your own verifier.
  authserv_id: null

# Scan, log and count, but never tag, hold, reject or defer.
dry_run: false

# Seconds that messages in progress get to finish at shutdown.
drain_timeout: 30.0

# Limits, and what happens past them.
scan:
  # Seconds for a message, queueing included.
  timeout: 6.0
  # When a fault of ours cuts a scan short: accept or tempfail.
  on_failure: accept
  # When there is more mail than can be scanned: accept or tempfail.
  on_overload: tempfail
  # Memory for all the messages in hand. More than this is overload.
  buffer_mb: 512
  # Files whose results are remembered.
  cache_entries: 20000

# The processes that decode, read and judge pictures.
workers:
  # Reader processes; auto follows the cores.
  count: auto
  # Where the model runs: auto, cpu, cuda, cuda:0, or cuda:0,cuda:1.
  device: auto
  # The memory cap of each reader.
  memory_mb: 2048

# Reading the words in pictures.
ocr:
  # resident is the model's own engine: it reads the Latin alphabet and needs no Tesseract.
  # pytesseract starts the tesseract program for each picture.
  engine: resident
  # Tesseract's language codes. pytesseract reads with all of them. With resident, a code beyond the
  # Western European ones, such as rus or chi_sim, sends what it cannot read to Tesseract.
  languages: [eng]
  # The folder of .traineddata files; null is the system's.
  data_directory: null

# The trained model.
model:
  # A bundle from imagespamd train; null is the shipped one.
  path: null

# The evidence around the pictures: words, the message's shape, and trust in its sender and links.
context:
  # Which mail it counts for: doubtful (its pictures score from 2.5 to under 8), all (also mail with
  # harmless pictures or none) or none.
  scope: doubtful
  # A file of domains, one a line. Spam never taints them, and mail that is proven to be from them
  # (see skip.authserv_id) gets points off.
  trusted: null
  # A file of spammers' domains or links, one a line.
  distrusted: null
  # A file from imagespamd train-context; null is the shipped one.
  model: null

# The store of what the site has seen and been told.
state:
  # postgresql://USER:PASSWORD@HOST/NAME, which several daemons may share, or sqlite:////path; null
  # is SQLite in the directory.
  url: null
  # null is $STATE_DIRECTORY, else /var/lib/imagespamd if that exists, else
  # ~/.local/state/imagespamd.
  directory: null
  # Days to keep pictures seen in mail, and their senders' addresses; 0 records none.
  seen_days: 30
  # Days that a report counts.
  learned_days: 365

# Whose reports count.
learning:
  # End users who must agree before their word counts.
  reporters: 2
  # Names whose reports count at once, like those of imagespamd learn.
  administrators: [root]

# The review page, at /review on the HTTP listener.
review:
  # Its password, of 16 characters or more. Setting one turns review on, and with it the keeping of
  # previews and embeddings, and the site model.
  token: null
  # What chooses the next picture and fits the site model: svm or gp.
  learner: svm
