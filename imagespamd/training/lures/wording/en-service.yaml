# English: ordinary notices and correspondence, for the shared templates.
correspondence: true
pools:
  button: "> {Learn more|Go to my account|View details|Open the app|Read more|Book now|Get help|See what's new|Manage preferences|Visit our website}"
  slogan: |
    Good to have you with us.|Made for the way you work.|Banking that fits your life.|Security for every device.|Delivering what matters.|All your files in one place.|Season's greetings from all of us.|Rated excellent by our customers.|Refer a friend and you both save.|Proud sponsor of <city> United.
  personal: |
    <chat>|I got here safely and will call in a couple of hours.|Here's the video from the wedding, feel free to send it to family and friends.|Can you send me that link again?|He told me his flight was cancelled, so I'm still waiting at the airport.
    My dear friend, it was such a surprise to get your letter.|To be honest I am not interested in moving to another country at my age.|I lost all my contacts when I changed phones.|We've packed forty boxes and the movers come on Monday.
    My late husband would have loved the garden this year.|Keep it secret, the party is a surprise!|The doctor says I should be back at work in three months.|I know it's short notice, but can I stay over tonight?|Let me know right away if there's a problem.
  business: |
    <memo>|My name is <name> and I am your new contact in the purchasing department.|Please find attached the documents you requested.|Our agent at the port advised that the consignment has cleared customs.|The director has asked me to confirm the dates.
    I am interested in the position and attach my CV.|The courier will collect the boxes on <date>.|Prices are in USD and valid for 30 days.|We are awaiting the signed order before we can schedule the work.|The trustees agreed to put <sum> from the reserve fund towards the roof.|I wish to cancel my contract and ask that you refund the deposit.
  service: |
    We usually reply within 24 hours.|Online services will be unavailable on <date> for scheduled maintenance.|Your refund has been issued and there is nothing you need to do.|As you requested, we have frozen your card and ordered a new one.|Your address was updated successfully.
    We'll send the joining link the day before.|Your monthly statement is in the app as usual.|Click Help in the menu bar to read the guide.|Your new SIM is now activated.|You have reached Gold status and your reward will be applied to your next stay.|Thanks, your identity has been verified.
    We've updated our privacy policy to make it easier to read.|Your request has been passed to the right department, ticket <ref>.|You can restore deleted files for 30 days.|Your payout of <amount> is on its way to your bank.|Your library books are due on <date>.|Your export is finished.|Our branch in <city> is closing permanently on <date>.|Your appointment is confirmed for <date> at <time>.
