"""Makes corpora, replays typing traces through Inkling and its peers, and reports."""
