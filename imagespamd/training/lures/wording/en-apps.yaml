# English: real app screens and transactional mail.
pools:
  messenger: |
    <first> wants to add you as a contact. Accept · Decline|Messages and calls are end-to-end encrypted.|Last seen today at <time>|Type a message|Missed voice call|You have <n> new message requests|<first> is typing...|Chats · Status · Calls|This sender is not in your contacts. Block · Report|<first> sent a photo|Invite friends to start chatting|This message was deleted|People you may know|<first> joined the group|Allow access to your contacts?|Mute notifications · Archive · Pin|Hi, I'd like to add you to my network.|Compare safety numbers to verify this chat.|Delivered · Read <time>
  setup_screen: |
    Add an email account|Enter your email address and password|Incoming server imap.$site, port 993, SSL/TLS|Outgoing server requires authentication|Choose an account: <email>|Use another account|Create account · Next|Forgot password?|Add a recovery phone number|Your account has been set up successfully|Sync mail, contacts and calendars|Manual setup · Cancel · Done|Already have an account? Log in|Confirm password. At least 8 characters.|Continue with Google · Continue with Apple|Checking server settings...|Keep me signed in|Step <n>: click the button below, then choose Finish.|Display name: <name>|Signed in as <email>
  consent: |
    <coined> wants to access your account.|This will allow the app to see your name, email address and profile picture.|Read and write access to repositories|View and manage the files you open with this app|Make sure you trust this developer.|You can remove access at any time in settings.|Permissions requested: maintain access to data you have given it access to|Authorizing will redirect to <web>|Allow once · While using the app · Don't allow|Consent on behalf of your organization|We use cookies. Accept all · Manage choices
  setting: |
    Wi-Fi · Bluetooth · Mobile data|Notifications and sounds|Privacy and security|Battery <nn>%|Storage: <nn> GB of 128 GB used|Software update available|Two-factor authentication: On|Language and region|Back up now|Screen lock and fingerprint|Linked devices|Clear cache|Payment methods and subscriptions|Delete account · Sign out|Appearance: Light, Dark, System|About · Version <n>.<d>.<d>|Blocked users|Change password
  vault: |
    Your vault is locked. Enter your master password.|Unlock with biometrics|All items · Favourites · Logins · Cards · Secure notes|Generate password. Length <nn>|Copy username · Copy password|Save this login for <web>?|<n> reused and <n> weak passwords found|Autofill is enabled|Export vault · Import from CSV|Create a passkey|Username <email>|One-time code <code>|Print your emergency kit and keep it safe.
  picker: |
    Recent · Desktop · Documents · Downloads|Name · Date modified · Type · Size|File name: <file> Open Cancel|Drag and drop files here or browse|New folder · Upload · Sort by|<n> items selected|IMG_<nnnn>.jpg <nnn> KB|notes.txt <date>|Save as type: PDF|Shared with me · Starred · Trash|Upload complete|Move to · Rename · Copy link|This folder is empty|File Edit View Tools Help|Page 1 of <nn> · Zoom 100%|<file> <nnn> KB
  wallet_screen: |
    Total balance <sum>|Send · Receive · Swap · Buy|<coin> 0.<nnnn> <change>|Network fee <fee>|Transaction confirmed in block <code>|View on block explorer|Receiving address <wallet>|Write down your recovery phrase and never share it with anyone.|Order book · Depth · Recent trades|Limit · Market · Stop|24h high <sum>, 24h low <sum>|Slippage tolerance 0.5%|Assets · Activity · Settings|Sending to the wrong network may lose your coins.|No open orders|Connect hardware device|Deposit and withdrawal history|Estimated staking rate <n>.<d>%, variable
  not_you: |
    If you didn't request this, you can safely ignore this email.|Didn't ask for this? No changes have been made.|Someone may have typed your address by mistake.|The link works once and expires in {15 minutes|one hour|24 hours}.|If the button doesn't work, paste this URL into your browser: <link>|We will never ask for your password by email.|Your password stays the same until you create a new one.|Questions? Just reply, we're happy to help.
  mail_confirm: |
    Thanks for signing up! Please confirm your email address to finish creating your account.|You're almost there. Click the button below to verify that this is your address.|One more step before we can send you the newsletter.|You asked to change your email to $email.|Tap below to activate your new $brand profile.
  mail_reset: |
    We received a request to reset the password for $email.|Forgot your password? It happens to the best of us.|Here is the magic link you asked for. Click it to sign in, no password needed.|Use the button below to choose a new password.|Your login code is <code>. Enter it in the window where you started.
  mail_money: |
    We've issued a refund of <price> to <card>. Banks usually take 3 to 5 days to show it.|Your return reached our warehouse and has been inspected.|As you requested, order $ref has been cancelled and you have not been charged.|Sorry, one item was out of stock, so we removed it from your order.|Your subscription has been cancelled. We're sorry to see you go.|We released the hold on your card.|A credit note is attached.|Your downgrade takes effect at the end of the billing cycle.
  mail_declined: |
    Your bank declined this month's payment of <price> on <card>.|We'll try again in three days, so there may be nothing to do.|This often happens when a card has expired or been replaced.|You can update your card under Settings, Billing.|Your workspace and data are unaffected in the meantime.|Already sorted it? Thanks, please disregard this note.
  mail_renews: |
    Just a heads-up: your annual plan renews on <date> at <price>.|There is nothing you need to do to keep your membership.|Your domain <web> is set to renew automatically in 30 days.|Thanks for another year of supporting independent journalism.|We'll use <card>, the card you have on file.|This reminder is sent before every yearly charge.|Your plan includes <n> seats, billed monthly.|A PDF of this receipt is in your billing history.
ham:
  screen/messenger: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <messenger> ~ <messenger> ~ ? <messenger> ~ ? <messenger> ~ ? <messenger>
    ? <chat*3>
    ? > {Send|Accept|View profile}
  screen/setup@mail: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <setup_screen> ~ <setup_screen> ~ ? <setup_screen> ~ ? <setup_screen> ~ ? <setup_screen>
    ? <setup_screen*3>
    ? > {Next|Sign in|Continue|Verify}
  screen/consent@social: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <consent> ~ <consent> ~ ? <consent> ~ ? <consent> ~ ? <consent>
    ? <consent*3>
    ? > {Allow|Authorize|Accept}
  screen/settings: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <setting> ~ <setting> ~ ? <setting> ~ ? <setting> ~ ? <setting>
    ? <ui*3>
    ? > {Save|Done|Update}
  screen/vault: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <vault> ~ <vault> ~ ? <vault> ~ ? <vault> ~ ? <vault>
    ? <setting*3>
    ? > {Unlock|Save|Log in}
  screen/picker: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <picker> ~ <picker> ~ ? <picker> ~ ? <picker> ~ ? <picker>
    ? <picker*3>
    ? > {Open|Download|Select|Share}
  screen/wallet@exchange: |
    ? <time> {LTE|5G|Wi-Fi|} <nn>%
    <wallet_screen> ~ <wallet_screen> ~ ? <wallet_screen> ~ ? <wallet_screen> ~ ? <wallet_screen>
    ? <wallet_screen*3>
    ? > {Confirm|Send|Deposit|Withdraw}
  security/confirm_address@firm: |
    # {Confirm your email|Verify your email address|Welcome to $brand}
    ? <hello>
    <mail_confirm>
    <not_you*2>
    > {Confirm email|Verify my address|Activate account|Yes, subscribe me}
    ? <foot>
  security/reset_link@online: |
    # {Reset your password|Sign in to $brand|Your login link}
    ? <hello>
    <mail_reset>
    <not_you*3>
    > {Reset password|Log in|Sign in}
    ? <foot>
  security/new_device@online: |
    # {New sign-in on <device>|Your password was changed|A passkey was added}
    <signin_rows>
    {If this was you, you're all set.|We're only letting you know. No action is needed if you recognise it.} {Otherwise open the app and review your devices.|You can see recent activity in your security settings.}
    ? <foot>
  work/shared_item@docs: |
    $name ($email) {invited you to edit|commented on|mentioned you in|shared the folder} {Team offsite agenda|Roadmap draft|Holiday photos|Reading list|Sprint notes|Kitchen plans}
    {<business>|<personal>}
    > {Open in Docs|Reply|Go to folder|Open}
    _ You can turn off these notifications in your settings. <address>
  work/signing_complete@docs: |
    # {Completed|Signed and filed}: {Lease agreement|Offer letter|Mutual NDA|Statement of work}
    {All parties have finished signing.|Everyone has signed, including you.} {A copy and the audit trail are attached for your records.|The certificate of completion lists each signer and timestamp.}
    = <name>;Signed <date> ~ = <name>;Signed <date>
    ? To change the terms, contact the sender directly.
  billing/money_back@vendor: |
    # {Your refund is on its way|Order cancelled|Cancellation confirmed|Return received}
    ? <hello>
    <mail_money*3>
    <real_help>
    ? <foot>
  billing/declined@firm: |
    # {Payment unsuccessful|We couldn't charge your card}
    Hi <first>, <mail_declined*4>
    ? <real_help>
    ? > {Go to billing|Update payment method}
  billing/renewal_reminder@vendor: |
    <renew_head>
    ? <hello>
    <mail_renews*3> <real_cancel>
    <real_help>
    ? <foot>
