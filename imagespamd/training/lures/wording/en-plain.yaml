# English: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    For the attention of the union: social media and smartphone rules are urgently under review.
    Some tests were put back after a delay at the airport, so the interview is on Monday.
    The deadline for entries is tomorrow, and there is already a waiting list.
    Your sales representative will bring the demo laptop and a camera to the hotel.
    Classes are suspended because of snow, and the nearest shelter is the library.
    Please state your age, sex and occupation on the census form.
    For reasons of space the latest content has moved to our website.
    We tried the new place on Western Avenue: cheap, hot and highly recommended.
    Don't forget to settle the outstanding balance for the international trip.
    The first batch of twenty pink sheets arrived, a hundred more are in transit.
    The contract was executed in multiple copies and the confidentiality clause is standard.
    I feel so lucky and blessed to have heard such a strong choir.
    Training on anti-money laundering is mandatory, so that we comply with the standards.
    The committee decided in favour of the arrangement and will proceed next fiscal year.
    Our campaign raised five thousand pounds thanks to the efforts of the entire team.
    The listing is currently under offer, and brokers were warned about the roof.
    Imagine a robot that gets the laundry done. The kids watched it all afternoon.
    Disabled parking is at the rear, and persons who qualify ride free.
    Submitting a ballot takes a minute, and the result is determined shortly after.
    My boss asked me to congratulate the man who opened our first outlet.
    Treated timber is hard to paint, but a rare dry weekend should do it.
    The trademark and its ownership pass to the buyer, who is not affiliated with us.
    The barrister will represent the victims, who are to be compensated by the insurer.
    Suspension and brakes were checked, with no immediate concern.
    The Lord is my shepherd. Dearest Grandma, forever in our hearts.
    Sensitive skin? Try our unique herbal formula, now in a variety of scents.
    Here are the pictures from our visits, the others are in the shared folders.
    A lifetime of collaboration, with our compliments and thanks.
    The mail-in rebate and promo code expire at the end of the month.
    Be aware of heavy traffic regarding the bridge works, and allow extra time.
  plain_screen: |
    Allow access to your camera and microphone? Not now. Allow.
    Waiting for the host to start this meeting.
    Preview pane. Reopen closed tabs. Previous versions. Erase history.
    Bluetooth disabled. New hardware detected. Driver upgraded.
    Failed to authenticate with the proxy. Retrying in <nn> seconds.
    Windows is activated. Activation and licence expiration details.
    Symbol lookup. Ticker, last, change, volume. Add to watchlist.
    Verified. Connected, secured. Trusted devices (<n>).
    Inbox Starred Snoozed Sent Spam Trash. Compose.
    Load more. Revert changes. Split view. Shut down.
    Weather radar. Tomorrow: hot, with strong gusts.
    Scan a barcode or retype the number to retrieve your order.
    API tokens. Opt in to the latest patch. Unable to reach your ISP.
ham:
  personal/plain_words: |
    <plain_words*4>
    ? <name> · <phone> · <freemail>
  work/plain_words@company: |
    <hello>
    <plain_words*3> <plain_words*2>
    <bye>
  newsletter/plain_words@firm: |
    <plain_words*2>
    ? <button>
  personal/notice_board: |
    <plain_words*2>
    <first> <last>, <freemail>
  screen/plain_words@online: |
    <plain_screen*2>
    ? <plain_screen>
  screen/plain_window: |
    <plain_screen> ~ ? <plain_screen>
