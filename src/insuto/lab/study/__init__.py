"""Balance studies: games become facts, facts a sample's sums, sums findings, findings a page."""
