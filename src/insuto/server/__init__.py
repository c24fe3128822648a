"""HTTP and WebSocket over `insuto.service`, with limits, queues, worker processes and webhooks.

No decision about a table is made here. docs/host/http.md describes the routes.
"""
