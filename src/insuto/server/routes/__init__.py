"""The HTTP and WebSocket routes. Each hands its request to the service and encodes the answer.

A route returns a `Response`, so its `response_model` describes the reply without validating it.
"""
