"""imagespamd beside SpamAssassin: what each costs, and what each catches. See docs/performance.md."""
