"""The tables that a running server holds, with their subscribers, bots and webhooks."""
